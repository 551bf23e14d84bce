// Makes a ghost from ten of a bot's own games, and plays it against that bot.
// Usage: ghosts ROUNDS BOT...

#include <fmt/format.h>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "src/coach/contest.hpp"
#include "src/coach/ghost_fitting.hpp"
#include "src/platform/stopwatch.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "tests/support/games.hpp"
#include "text/text.hpp"

namespace crokinole {
namespace {

void report(const Bot& bot, int rounds) {
  GameSetup setup{.format = usual_format(Mode::singles), .material = material_of(kUsualBoard)};
  setup.players = {bot_controller(bot), bot_controller(bot)};
  std::vector<PlayedShot> shots;
  for (setup.seed = 1; shots.size() < kMostGhostShots; ++setup.seed)
    std::ranges::move(shots_of(play_out(setup), 0), std::back_inserter(shots));
  const Stopwatch clock;
  const GhostFit fit = fit_ghost(shots);
  const Seconds fitting = clock.elapsed();

  setup.players[0] = ghost_controller(fit.named(""));
  setup.format.rounds = 0;
  ContestTotals totals;
  for (int round = 1; round <= rounds; ++round)
    totals.add(
        play_contest_round(setup, round, {chooser_of(bot_of(setup.players[0])), chooser_of(bot)})
            .totals);
  fmt::print(
      "{:9} hand {:.2f}, {:.3f}; {}; judgement {:.2f}; fitted in {:.1f} s; share {:.1f}% ± "
      "{:.1f}\n",
      bot.name, fit.hand.angle, fit.hand.speed, kStyleNames[index_of(fit.style)], fit.judgement,
      fitting, 100 * totals.share(0), 100 * totals.ci95(0));
  std::fflush(stdout);
}

}  // namespace
}  // namespace crokinole

int main(int count, char** arguments) {
  const std::span given(arguments, static_cast<std::size_t>(count));
  const int rounds = count > 2 ? crokinole::as_number<int>(given[1]).value_or(0) : 0;
  if (rounds < 1) return EXIT_FAILURE;
  for (const char* name : given.subspan(2)) crokinole::report(crokinole::bot_named(name), rounds);
}
