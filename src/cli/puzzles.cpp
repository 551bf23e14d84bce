#include "game/json_writer.hpp"
#include "src/cli/commands.hpp"
#include "src/coach/contest.hpp"
#include "src/coach/puzzle.hpp"
#include "src/platform/terminal.hpp"
#include "src/room/setups.hpp"

namespace crokinole {

void run_puzzles(const PuzzleOptions& options) {
  require_writable(options.output);
  const Bot& bot = levels()[kLevels / 2];
  GameSetup setup{.material = material_of(kUsualBoard), .seed = options.seed};
  setup.players.fill(bot_controller(bot));
  // Going for the 20 is clearly best far more often than any other plan.
  PerPlan<std::size_t> found{};
  const auto wanted = [&](Plan plan) { return found[index_of(plan)] <= 2 * options.count / 5; };

  Json puzzles = Json::array();
  Progress progress("puzzles", options.count);
  for (int round = 1; puzzles.size() < options.count; ++round) {
    const Game game = play_contest_round(setup, round, {chooser_of(bot), chooser_of(bot)}).game;
    // From the end, where choices matter most; and only one a round, as its positions are alike.
    for (NodeId node = game.cursor; node != kRoot; node = game.tree.parent(node)) {
      const Position& position = game.tree.before(node).position;
      const std::optional<Puzzle> puzzle = position.discs.size() > 1 && position.shots_left() > 1
                                               ? find_puzzle(position, {}, wanted)
                                               : std::nullopt;
      if (!puzzle) continue;
      ++found[index_of(puzzle->plan)];
      puzzles.push_back(json_of(*puzzle));
      progress.step();
      break;
    }
  }
  write_file(options.output, file_text("crokinole-puzzles", 1, {{"puzzles", puzzles}}));
}

}  // namespace crokinole
