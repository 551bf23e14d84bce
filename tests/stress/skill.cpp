// Prints what simulated players make of the beat and the flick. Usage: skill [SHOTS]

#include <fmt/format.h>

#include <functional>

#include "tests/support/simulated_flicker.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

using Measure = std::function<Probability(SimulatedPlayer)>;

/// One figure for each player, from the blind one to the best.
void print_row(std::string_view name, const Measure& measure) {
  fmt::print("{:<44}", name);
  for (const std::optional<Seconds> timing :
       {std::optional<Seconds>(), {0.09}, {0.06}, {0.04}, {0.025}})
    fmt::print("{:>7.1f}", 100 * measure({timing}));
  fmt::print("\n");
}

void report_beat(int shots) {
  const auto row = [&](std::string_view name, const SimulatedPlayer& like) {
    print_row(name, [&](const SimulatedPlayer& timed) {
      SimulatedPlayer player = like;
      player.timing = timed.timing;
      return player.success_rate(shots, 1);
    });
  };
  fmt::print("{:<44}  blind  90 ms  60 ms  40 ms  25 ms\n", "Open 20s, in percent");
  for (const double frames : {20, 30, 60, 144}) {
    row(fmt::format("key, {} frames a second", frames), {.frames_a_second = frames});
    row("  with no stamp on the release", {.frames_a_second = frames, .stamped = false});
  }
  row("mouse", {.device = Device::mouse});
  row("finger", {.device = Device::touch});
  row("gamepad", {.device = Device::gamepad});
  row("by ear", {.by_ear = true});
  row("a gentle sway", {.steadiness = Steadiness::gentle});
  row("with a lag of 100 ms", {.lag = 0.1});
  // Each is offered a different correction, from their own first shots.
  constexpr int kPlayers = 50;
  for (const Seconds lag : {0.1, 0.0}) {
    print_row(lag > 0 ? "  after taking any offer within 40 shots" : "with no lag, after the same",
              [&](SimulatedPlayer player) {
                player.lag = lag;
                Probability mean = 0;
                for (Seed seed = 0; seed < kPlayers; ++seed)
                  mean += player.with_lag_corrected(40, seed).success_rate(shots / kPlayers + 1,
                                                                           100 + seed) /
                          kPlayers;
                return mean;
              });
  }
  print_row("as the coach states", [&](const SimulatedPlayer& player) {
    return stated_twenty_rate(player.shoot(shots, 1));
  });
  for (const Task task : {Task::open_twenty, Task::far_takeout}) {
    fmt::print("\n{}\n", task == Task::open_twenty ? "Tricks at open 20s" : "At a far takeout");
    for (std::size_t trick = 0; trick < kTrickNames.size(); ++trick)
      row(kTrickNames[trick],
          {.frames_a_second = 30, .task = task, .trick = static_cast<Trick>(trick)});
  }
}

void report_flick(int shots) {
  fmt::print("\nOpen 20s by a flick whose weight strays by 12%\n");
  const auto row = [&](std::string_view name, const SimulatedFlicker& player) {
    fmt::print("{:<44}{:>7.1f}\n", name, 100 * player.twenty_rate(shots, 1));
  };
  row("its line by 2 degrees", {2, 0.12});
  row("the same, at the most strength", {2, 0.12, kStrengthRange.high});
  row("along a ruler", {0, 0.12});
  row("creeping, with no error", {.strength = kStoredStrengthRange.high});
}

}  // namespace

}  // namespace crokinole

int main(int argc, char** argv) {
  const int shots = argc > 1 ? std::stoi(argv[1]) : 3000;
  crokinole::report_beat(shots);
  crokinole::report_flick(shots);
}
