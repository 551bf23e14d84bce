// Prints what simulated players make of the timed release. Usage: skill [SHOTS]

#include <fmt/format.h>

#include "ai/bot.hpp"
#include "game/score_card.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

void report(std::optional<Seconds> timing, int shots) {
  constexpr std::size_t kMeasuredFrom = 40;
  fmt::print("{:>6}", timing ? fmt::format("{:.0f} ms", 1000 * *timing) : "blind");
  for (const double frames : {30, 60, 144})
    fmt::print(
        "{:>9.1f}%",
        100 * twenty_rate(SimulatedPlayer{timing, Device::keyboard, frames}.shoot(shots, 1)));
  fmt::print(
      "{:>9.1f}%",
      100 * twenty_rate(SimulatedPlayer{.timing = timing, .steadiness = Steadiness::gentle}.shoot(
                shots, 1)));

  const std::vector<Turn> turns = SimulatedPlayer{timing, Device::mouse}.shoot(shots, 2);
  const Hand truth = true_hand(turns);
  int close = 0;
  int runs = 0;
  for (std::size_t first = 0; first + kMeasuredFrom <= turns.size();
       first += kMeasuredFrom, ++runs) {
    const Hand hand = hand_measured_from(std::span(turns).subspan(first, kMeasuredFrom));
    close += int{std::abs(hand.angle / truth.angle - 1) < 0.25 &&
                 std::abs(hand.speed / truth.speed - 1) < 0.25};
  }
  fmt::print("{:>9.1f}%{:>9.1f}%{:>9.1f}%\n", 100 * twenty_rate(turns),
             100 * open_twenty_rate(truth), 100 * rate(close, runs));
}

}  // namespace

}  // namespace crokinole

int main(int argc, char** argv) {
  fmt::print(
      "Open 20s by key at 30, 60 and 144 frames a second; with a gentle sway; by mouse; as the\n"
      "coach expects of that hand; and how often 40 shots measure the hand within a quarter.\n");
  for (const std::optional<double> timing :
       {std::optional<double>(), {0.09}, {0.06}, {0.04}, {0.025}})
    crokinole::report(timing, argc > 1 ? std::stoi(argv[1]) : 8000);
}
