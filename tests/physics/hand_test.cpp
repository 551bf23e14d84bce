#include "physics/hand.hpp"

#include <gtest/gtest.h>

namespace crokinole {

namespace {

TEST(Random, GivesSplitMix64sPublishedNumbers) {
  EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdafU);
}

TEST(Random, EachTurnAndPurposeHasItsOwnStream) {
  EXPECT_NE(Random::derive(1, 1, Purpose::hand), Random::derive(1, 2, Purpose::hand));
  EXPECT_NE(Random::derive(1, 1, Purpose::hand), Random::derive(1, 1, Purpose::bot));
}

TEST(Hand, AnExactHandChangesNothing) {
  EXPECT_EQ(slipped_velocity({30, 900}, {}, {1, -2, 3}), Vec2(30, 900));
}

TEST(Hand, ErrorsHaveTheirStatedMeansAndSpreads) {
  constexpr int kShots = 20000;
  const Hand hand{.angle = 2, .speed = 0.08, .angle_bias = 1, .speed_bias = -0.05, .growth = 0.5};
  Random random(1);
  Vec2 sum(0, 0);
  Vec2 squares(0, 0);
  for (int i = 0; i < kShots; ++i) {
    const Vec2 velocity = slipped_velocity({2000, 0}, hand, draw_slip(random));
    const Vec2 error(to_degrees(angle_of(velocity)), std::log(glm::length(velocity) / 2000));
    sum += error;
    squares += error * error;
  }
  const Vec2 mean = sum / double{kShots};
  EXPECT_NEAR(mean.x, 1, 0.07);
  EXPECT_NEAR(mean.y, -0.05, 0.002);
  EXPECT_NEAR(std::sqrt(squares.x / kShots - square(mean.x)), 3, 0.05);
  EXPECT_NEAR(std::sqrt(squares.y / kShots - square(mean.y)), 0.08, 0.002);
}

TEST(Hand, LinksLineAndWeightWithoutChangingEithersSpread) {
  constexpr int kShots = 20000;
  for (const double link : {-1.0, 0.0, 0.6}) {
    const Hand hand{.angle = 2, .speed = 0.1, .link = link};
    Random random(1);
    double together = 0;
    double weights = 0;
    for (int shot = 0; shot < kShots; ++shot) {
      const Vec2 left = slipped_velocity({1000, 0}, hand, draw_slip(random));
      const double weight = std::log(glm::length(left) / 1000) / hand.speed;
      together += to_degrees(angle_of(left)) / hand.angle * weight / kShots;
      weights += square(weight) / kShots;
    }
    EXPECT_NEAR(together, link, 0.03);
    EXPECT_NEAR(weights, 1, 0.03);
  }
}

}  // namespace

}  // namespace crokinole
