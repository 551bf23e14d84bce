#include <gtest/gtest.h>
#include "ai/scenes.hpp"
#include "physics/boards.hpp"
#include "physics/box2d_world.hpp"
#include "physics/contact.hpp"
#include "physics/predictor.hpp"
#include "physics/table.hpp"
#include "rules/referee.hpp"
#include "rules/scoring.hpp"

namespace crokinole {

namespace {

constexpr std::array kGrippingBoards{Board::tournament, Board::waxed, Board::old};

/// The speed that each disc gains along the tangent, for unit mass.
double tangent_impulse(bool peg, double grip, double restitution, MmPerSecond closing,
                       MmPerSecond slip) {
  const double limit = grip * (1 + restitution) * closing / (peg ? 1 : 2);
  return std::copysign(std::min(limit, std::abs(slip) / (peg ? 3 : 6)), slip);
}

TEST(Grip, Box2dAndTheContactLawBothFollowTheFormulas) {
  Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    SCOPED_TRACE(trial);
    const bool peg = trial % 2 == 0;
    const Struck struck = peg ? Struck::peg : Struck::disc;
    const double grip = random.uniform(0, trial % 3 == 0 ? kGripRange.high : 0.3);
    const double restitution = random.uniform();
    const Vec2 normal = direction_at(random.uniform(-kPi, kPi));
    const MmPerSecond speed = random.uniform(100, 3000);
    const Vec2 velocity = rotated(normal, random.uniform(-1.4, 1.4)) * speed;
    const MmPerSecond own_rim = random.uniform(-500, 500);
    const MmPerSecond other_rim = peg ? 0 : random.uniform(-500, 500);

    Box2dWorld world(Box2dWorld::Discs::turning);
    world.add_disc((peg ? kPegs[0] : Vec2(0, 0)) - normal * (reach_of(struck) - 0.0002));
    world.add_disc(peg ? Vec2(-200, 0) : Vec2(0, 0));
    world.set_velocity(0, velocity);
    world.set_rim_speed(0, own_rim);
    world.set_rim_speed(1, other_rim);
    ASSERT_TRUE(world.collide(0, peg ? Box2dWorld::kFirstPeg : 1, restitution, grip));

    const double impulse = tangent_impulse(peg, grip, restitution, glm::dot(velocity, normal),
                                           cross(normal, velocity) + own_rim + other_rim);
    EXPECT_NEAR(cross(normal, velocity - world.velocity(0)), impulse, 0.1);
    EXPECT_NEAR(own_rim - world.rim_speed(0), 2 * impulse, 0.2);
    EXPECT_NEAR(other_rim - world.rim_speed(1), peg ? 0 : 2 * impulse, 0.2);
    const Impact impact =
        Contact(struck, normal, velocity).impact(restitution, grip, own_rim + other_rim);
    EXPECT_LT(glm::distance(velocity - impact.push, world.velocity(0)), 0.1);
    EXPECT_NEAR(impact.rim_change, -2 * impulse, 1e-9);
  }
}

TEST(Grip, ACutThrowsTheTargetOffTheLineOfCentres) {
  const Material board = material_of(Board::tournament);
  for (const Degrees cut : {5.0, 30.0, 60.0}) {
    const Vec2 target = Vec2(200, -150) + rotated({0, kDiscDiameter}, to_radians(cut));
    Trace trace;
    play_on_table({{target, 1}}, {{200, -220}, {0, 1200}}, board, trace);
    const Leg leaving = trace.legs[0].at(1);
    const Radians wanted = std::atan(
        std::min(board.disc_grip, std::tan(to_radians(cut)) / (3 * (1 + board.disc_restitution))));
    EXPECT_NEAR(kPi / 2 + to_radians(cut) - angle_of(leaving.velocity), wanted, 1e-4) << cut;
    EXPECT_NEAR(leaving.spin.rim_at(leaving.time),
                2 * glm::length(leaving.velocity) * std::sin(wanted), 0.1)
        << cut;
  }
}

TEST(Spin, EndsWithTheSlideUnlessThatIsTooSoon) {
  const Spin slight(100, 2, 900, 900);
  EXPECT_NEAR(slight.rim_at(2.5), 50, 1e-9);
  EXPECT_EQ(slight.rim_at(3), 0);
  EXPECT_NEAR(Spin(-1200, 0, 90, 900).rim_at(0.5), -600, 1e-9);
  EXPECT_EQ(Spin(0, 1, 0, 900).rim_at(1), 0);
}

TEST(Grip, EnergyWithSpinNeverRises) {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const Material extreme{0.05, 1, 1, kGripRange.high, kGripRange.high};
    const Scene scene = random_scene(Mode::four, 20, random);
    Trace trace;
    play_on_table(scene.position.discs, scene.shot,
                  trial % 4 == 3 ? extreme : material_of(kGrippingBoards[trial % 4]), trace);
    const auto energy = [&](Seconds time) {
      double sum = 0;
      for (DiscIndex disc = 0; disc < trace.legs.size(); ++disc) {
        const Leg state = trace.state_at(disc, time);
        sum += length_squared(state.velocity) / 2 + square(state.spin.rim_at(time)) / 4;
      }
      return sum;
    };
    for (const TraceEvent& event : trace.events) {
      if (event.time > 0)
        ASSERT_LE(energy(event.time), energy(event.time - 1e-9) * (1 + 1e-5) + 1e-3) << trial;
    }
  }
}

TEST(Grip, ThePredictorAgreesWithTheTableOnEveryBoard) {
  constexpr int kShots = 500;
  for (const Board board : kGrippingBoards) {
    Random random(3);
    int agreed = 0;
    int as_if_plain = 0;
    for (int trial = 0; trial < kShots; ++trial) {
      const auto [position, shot] = random_scene(Mode::singles, 8, random);
      Material material = material_of(board);
      const Scores real =
          round_points(rule(position, play_on_table(position.discs, shot, material)).next);
      agreed +=
          int{round_points(rule(position, predict(position.discs, shot, material)).next) == real};
      material.disc_grip = material.peg_grip = 0;
      as_if_plain +=
          int{round_points(rule(position, predict(position.discs, shot, material)).next) == real};
    }
    EXPECT_GE(agreed, 0.985 * kShots);
    EXPECT_LT(as_if_plain, 0.9 * kShots);
  }
}

}  // namespace

}  // namespace crokinole
