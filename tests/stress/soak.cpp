// Bots play many shots in every mode, with each slider at an extreme and up to 48 discs.
// With a board's name, the table is that one and only the hands are extreme.
// Usage: soak [SHOTS [BOARD]]

#include <fmt/core.h>
#include <sys/resource.h>

#include "ai/scenes.hpp"
#include "game/record.hpp"
#include "physics/boards.hpp"
#include "tests/support/games.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

double extreme(Range range, double usual, Random& random) {
  return std::array{range.low, range.high, usual}[random.below(3)];
}

GameSetup extreme_setup(Random& random) {
  const Mode mode = kModes[random.below(kModes.size())];
  const Seed seed = random.next();
  GameSetup setup =
      bot_setup(usual_format(mode, static_cast<Scoring>(random.below(3))), "random", seed);
  setup.format.discs_each = random.chance(0.5) ? kMostDiscsEach : 1;
  setup.format.play_to_middle = random.chance(0.5);
  setup.format.tie_break = static_cast<TieBreak>(random.below(3));
  setup.material = {extreme(kFrictionRange, 0.1, random), extreme(kRestitutionRange, 0.8, random),
                    extreme(kRestitutionRange, 0.7, random), extreme(kGripRange, 0.12, random),
                    extreme(kGripRange, 0.4, random)};
  if (random.chance(0.4))
    setup.start = random_position(mode, kMaxDiscs - 1 - random.below(8), random);
  for (Player player = 0; player < lineup_of(mode).players; ++player) {
    Controller& who = setup.players[player];
    who.bot = all_bots()[random.below(all_bots().size())].name;
    who.samples = random.chance(0.0005) ? 200000 : 100;
    for (const HandField& field : kHandFields)
      who.hand.*field.value = extreme(field.range, kPersonHand.*field.value, random);
  }
  return setup;
}

long peak_kilobytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

void soak(int shots, const std::optional<Board>& board) {
  constexpr int kMostInAGame = 100;
  Random random(1);
  std::size_t most_discs = 0;
  for (int played = 0, reports = 1; played < shots;) {
    GameSetup setup = extreme_setup(random);
    if (board) setup.material = material_of(*board);
    Session session(setup);
    const Game& game = session.game();
    for (int turn = 0; turn < kMostInAGame && !game.match().standing.over; ++turn, ++played) {
      play_bot_turn(session);
      most_discs = std::max(most_discs, game.tree.turn(game.cursor).ruling.discs.size());
    }
    // The reader checks that no disc was lost or left overlapping, and that every shot was legal.
    if (read_record(write_record(game)) != game)
      throw std::logic_error("a game changed when saved");
    if (played < reports * shots / 5) continue;
    fmt::print("{} shots, up to {} discs, peak memory {} MB\n", played, most_discs,
               peak_kilobytes() / 1024);
    ++reports;
  }
}

}  // namespace

}  // namespace crokinole

int main(int argc, char** argv) {
  using crokinole::Board;
  std::optional<Board> board;
  if (argc > 2)
    board =
        crokinole::parse_name<Board>(argv[2], crokinole::kBoardNames, crokinole::msgid("board"));
  crokinole::soak(argc > 1 ? std::stoi(argv[1]) : 100000, board);
}
