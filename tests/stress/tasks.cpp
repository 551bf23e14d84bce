// How often each star of the tour is earned in one game, by a player who is as strong as its rival.
// Usage: tasks [GAMES]

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <cstdlib>

#include <algorithm>
#include "src/coach/tour.hpp"
#include "src/room/setups.hpp"
#include "tests/support/games.hpp"
#include "text/catalogue.hpp"
#include "text/text.hpp"

namespace crokinole {
namespace {

/// The stand-in has the rival's steadiness and budget, and neither its style nor its weakness.
Game game_against(const Rival& rival, Seed seed) {
  const Bot plain = Rival{"beaver", rival.unsteadiness}.bot();
  GameSetup setup = tour_setup(rival, {});
  setup.players[0] = bot_controller(plain);
  setup.players[0].samples = rival.simulations;
  setup.terms = {};
  setup.seed = seed;
  return play_out(setup);
}

void report(const Rival& rival, int games) {
  std::array<int, kStarsEach> earned{};
  std::array<std::vector<int>, kStarsEach> counts;
  for (int number = 1; number <= games; ++number) {
    const Game game = game_against(rival, static_cast<Seed>(number));
    earned[kWinStar] += int{sole_winner(game.standing()) == 0};
    std::size_t star = kWinStar;
    for (const StarTask& task : stop_of(rival).tasks) {
      counts[++star].push_back(times_done(task.deed, game, 0));
      earned[star] += int{counts[star].back() >= task.times};
    }
  }
  for (std::size_t star = 0; star < kStarsEach; ++star) {
    std::ranges::sort(counts[star]);
    fmt::print("{:9} {:3}%  {}  {}\n", rival.name, 100 * earned[star] / games,
               in_english(star_title(rival, star)), fmt::join(counts[star], " "));
  }
}

}  // namespace
}  // namespace crokinole

int main(int count, char** arguments) {
  const int games = count > 1 ? crokinole::as_number<int>(arguments[1]).value_or(0) : 30;
  if (games < 1) return EXIT_FAILURE;
  for (const crokinole::Rival& rival : crokinole::rivals()) crokinole::report(rival, games);
}
