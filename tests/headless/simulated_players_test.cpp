#include <gtest/gtest.h>

#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

// With one seed, two players make the same errors of timing, so few shots compare them well.
constexpr int kSimulatedShots = 300;

Probability rate_of(const SimulatedPlayer& player) {
  return player.success_rate(kSimulatedShots, 1);
}

TEST(SimulatedPlayers, SinkMoreTheBetterTheyTimeIt) {
  EXPECT_LT(rate_of({}), 0.3);
  EXPECT_NEAR(rate_of({0.06}), 0.55, 0.06);
  EXPECT_GT(rate_of({0.025}), 0.8);
  EXPECT_GT(rate_of({.timing = 0.09, .steadiness = Steadiness::gentle}), 0.6);
}

TEST(SimulatedPlayers, DoAsWellWithAnyDeviceAtAnyFrameRateAndByEar) {
  const Probability usual = rate_of({0.04});
  EXPECT_NEAR(rate_of({0.04, Device::keyboard, 20}), usual, 0.01);
  EXPECT_NEAR(rate_of({0.04, Device::mouse, 30}), usual, 0.01);
  EXPECT_NEAR(rate_of({0.04, Device::touch, 144}), usual, 0.01);
  EXPECT_NEAR(rate_of({0.04, Device::gamepad, 30}), usual, 0.05);
  EXPECT_NEAR(rate_of({.timing = 0.04, .frames_a_second = 20, .by_ear = true}), usual, 0.01);
}

TEST(SimulatedPlayers, GainNothingByAnyTrick) {
  for (const Task task : {Task::open_twenty, Task::far_takeout}) {
    for (const std::optional<Seconds> timing : {std::optional<Seconds>(), {0.06}}) {
      SimulatedPlayer player{.timing = timing, .frames_a_second = 20, .task = task};
      const Probability honest = rate_of(player);
      for (std::size_t trick = 1; trick < kTrickNames.size(); ++trick) {
        player.trick = static_cast<Trick>(trick);
        // So few shots add up to four points of chance. `skill` takes many more.
        EXPECT_LT(rate_of(player), honest + 0.09) << kTrickNames[trick];
      }
    }
  }
}

TEST(SimulatedPlayers, GetNoSecondChanceByAimingOffForTheEndOfTheSlope) {
  SimulatedPlayer player{.timing = 0.09, .frames_a_second = 20};
  const Probability honest = player.success_rate(1000, 1);
  player.trick = Trick::aims_off;
  for (const double share : {0.75, 1.05}) {
    player.aim_off = share;
    EXPECT_LT(player.success_rate(1000, 1), honest + 0.04) << share;
  }
}

TEST(SimulatedPlayers, AreToldTheRateThatTheyHave) {
  for (const std::optional<Seconds> timing : {std::optional<Seconds>(), {0.09}, {0.06}, {0.025}}) {
    const std::vector<Turn> turns = SimulatedPlayer{timing, Device::keyboard, 20}.shoot(900, 2);
    EXPECT_NEAR(stated_twenty_rate(turns), twenty_rate(turns), 0.03) << timing.value_or(0);
  }
}

TEST(SimulatedPlayers, HaveASteadyLagFoundAndTakenOff) {
  const SimulatedPlayer lagging{.timing = 0.04, .frames_a_second = 20, .lag = 0.1};
  EXPECT_LT(rate_of(lagging), 0.2);
  EXPECT_NEAR(rate_of(lagging.with_lag_corrected(20, 3)), rate_of({0.04, Device::keyboard, 20}),
              0.05);
  for (const std::optional<Seconds> timing : {std::optional<Seconds>(), {0.09}, {0.025}})
    EXPECT_EQ(SimulatedPlayer{timing}.with_lag_corrected(30, 3).corrected, 0);
}

}  // namespace

}  // namespace crokinole
