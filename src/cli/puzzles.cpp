#include <set>

#include "game/json_writer.hpp"
#include "game/position_code.hpp"
#include "src/career/practice/puzzle_sets.hpp"
#include "src/cli/commands.hpp"
#include "src/coach/contest.hpp"
#include "src/coach/puzzle.hpp"
#include "src/platform/terminal.hpp"
#include "src/room/setups.hpp"

namespace crokinole {

void run_puzzles(const PuzzleOptions& options) {
  require_writable(options.output);
  const Bot& bot = club_bot();
  GameSetup setup{.material = material_of(kUsualBoard), .seed = options.seed};
  setup.players.fill(bot_controller(bot));
  // Going for the 20 is clearly best far more often than any other plan.
  PerPlan<std::size_t> found{};
  const auto wanted = [&](Plan plan) { return found[index_of(plan)] <= 2 * options.count / 5; };

  Json puzzles = Json::array();
  Progress progress("puzzles", options.count);
  std::set<std::string> tried;
  const auto add_from = [&](const Position& position) {
    if (puzzles.size() == options.count || position.discs.size() < 2 || position.shots_left() < 2 ||
        !tried.insert(position_code(position)).second)
      return false;
    const std::optional<Puzzle> puzzle = find_puzzle(position, {}, wanted);
    if (!puzzle) return false;
    ++found[index_of(puzzle->plan)];
    puzzles.push_back(json_of(*puzzle));
    progress.step();
    return true;
  };
  // Players' records are kept by position, so those that are still puzzles stay.
  for (const Puzzle& puzzle : built_in_puzzles()) add_from(puzzle.position);
  for (int round = 1; puzzles.size() < options.count; ++round) {
    const Game game = play_contest_round(setup, round, {chooser_of(bot), chooser_of(bot)}).game;
    // From the end, where choices matter most; and only one a round, as its positions are alike.
    NodeId node = game.cursor;
    while (node != kRoot && !add_from(game.tree.before(node).position))
      node = game.tree.parent(node);
  }
  write_file(options.output, file_text("crokinole-puzzles", 1, {{"puzzles", puzzles}}));
}

}  // namespace crokinole
