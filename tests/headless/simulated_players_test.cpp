#include <gtest/gtest.h>

#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

TEST(SimulatedPlayers, SinkMoreTheBetterTheyTimeItWithAnyDeviceAtAnyFrameRate) {
  constexpr int kShots = 400;
  EXPECT_LT(twenty_rate(SimulatedPlayer{}.shoot(kShots, 1)), 0.35);
  EXPECT_GT(twenty_rate(SimulatedPlayer{0.025}.shoot(kShots, 1)), 0.8);
  const Probability middling = twenty_rate(SimulatedPlayer{0.06}.shoot(kShots, 1));
  EXPECT_NEAR(middling, 0.55, 0.06);
  EXPECT_NEAR(twenty_rate(SimulatedPlayer{0.06, Device::mouse, 30}.shoot(kShots, 1)), middling,
              0.05);
  EXPECT_NEAR(twenty_rate(SimulatedPlayer{0.06, Device::touch, 144}.shoot(kShots, 1)), middling,
              0.05);
  EXPECT_GT(twenty_rate(
                SimulatedPlayer{.timing = 0.09, .steadiness = Steadiness::gentle}.shoot(kShots, 1)),
            0.7);
}

TEST(SimulatedPlayers, AreMeasuredWithinAQuarterAfterFortyShots) {
  for (const Seconds timing : {0.025, 0.09}) {
    const std::vector<Turn> turns = SimulatedPlayer{timing}.shoot(400, 2);
    const Hand truth = true_hand(turns);
    int close = 0;
    for (std::size_t first = 0; first < turns.size(); first += 40) {
      const Hand measured = hand_measured_from(std::span(turns).subspan(first, 40));
      close += int{std::abs(measured.angle / truth.angle - 1) < 0.25 &&
                   std::abs(measured.speed / truth.speed - 1) < 0.25};
    }
    EXPECT_GE(close, 9) << timing;
  }
}

}  // namespace

}  // namespace crokinole
