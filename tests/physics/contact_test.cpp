#include "physics/contact.hpp"

#include <gtest/gtest.h>

#include "physics/box2d_world.hpp"
#include "physics/random.hpp"
#include "physics/slide.hpp"
#include "physics/table.hpp"

namespace crokinole {

namespace {

/// Box2D holds places in single precision, which turns a line of centres by a few millionths of a
/// radian. The error allowed in a velocity is this share of the speed of approach.
constexpr double kTolerance = 2e-5;

/// A shot on the table at one body, from `bearing` and a few millimetres away. `cut` is the sine of
/// the angle between the shot and the line of centres.
void expect_table_agrees(Struck struck, double cut, MmPerSecond speed, double restitution,
                         Radians bearing) {
  constexpr Millimetres kRunUp = 3;
  const bool peg = struck == Struck::peg;
  // The other restitution differs, so that taking the wrong one shows.
  const double other = restitution < 0.5 ? 0.9 : 0.1;
  const Material material{.disc_restitution = peg ? other : restitution,
                          .peg_restitution = peg ? restitution : other};
  const Vec2 centre = peg ? kPegs[0] : Vec2(170, -120);
  const Vec2 normal = direction_at(bearing);
  const Vec2 heading = rotated(normal, std::asin(cut));
  const Vec2 touch = centre - normal * reach_of(struck);
  const Shot shot{touch - heading * kRunUp,
                  heading * speed_to_reach(kRunUp, material.deceleration(), speed)};

  Trace trace;
  play_on_table(peg ? Discs{} : Discs{{centre, 1}}, shot, material, trace);
  ASSERT_GE(trace.events.size(), 2U);
  const TraceEvent& hit = trace.events[1];
  ASSERT_EQ(hit.kind, peg ? EventKind::peg_hit : EventKind::disc_hit);
  EXPECT_LT(glm::distance(hit.at, touch), 0.001);

  // The table lets the bodies overlap a little, so the impact is taken where the table found it.
  const MmPerSecond arriving =
      speed_after(glm::distance(shot.start, hit.at), shot.speed(), material.deceleration());
  const Contact contact(struck, glm::normalize(centre - hit.at), heading, arriving);
  const Vec2 push = contact.push(material);
  const auto leaving = [&](DiscIndex disc) { return trace.state_at(disc, hit.time).velocity; };
  EXPECT_NEAR(contact.closing(), hit.speed, kTolerance * speed);
  EXPECT_LT(glm::distance(leaving(hit.disc), heading * arriving - push), kTolerance * speed);
  if (peg) return;
  EXPECT_LT(glm::distance(leaving(hit.other), push), kTolerance * speed);
}

class ContactWith : public testing::TestWithParam<Struck> {};

INSTANTIATE_TEST_SUITE_P(Both, ContactWith, testing::Values(Struck::disc, Struck::peg),
                         [](const auto& info) { return info.index == 0 ? "Disc" : "Peg"; });

TEST_P(ContactWith, MatchesASingleImpactOnTheTable) {
  Random random(1);
  for (const double cut : {0.0, 0.2, -0.5, 0.7, -0.9, 0.98}) {
    for (const MmPerSecond speed : {150.0, 600.0, 1800.0, 3900.0}) {
      // All of these part fast enough for the table to use the board's own restitution.
      for (const double restitution : {0.1, 0.4, 0.7, 0.8, 1.0}) {
        SCOPED_TRACE(testing::Message()
                     << "cut " << cut << ", speed " << speed << ", restitution " << restitution);
        expect_table_agrees(GetParam(), cut, speed, restitution, random.uniform(-kPi, kPi));
      }
    }
  }
}

TEST_P(ContactWith, ThePushIsInProportionToTheSpeed) {
  Random random(2);
  for (int trial = 0; trial < 100; ++trial) {
    const Vec2 normal = direction_at(random.uniform(-kPi, kPi));
    const Vec2 heading = rotated(normal, random.uniform(-kPi / 2, kPi / 2));
    const MmPerSecond speed = random.uniform(1, kMaxSpeed);
    const Vec2 scaled = Contact(GetParam(), normal, heading).push(Material{}) * speed;
    const Vec2 whole = Contact(GetParam(), normal, heading * speed).push(Material{});
    EXPECT_LT(glm::distance(scaled, whole), 1e-9) << trial;
  }
}

// A shot's first impact has one moving disc, and the table raises a restitution of 0. So these
// cases go straight to Box2D.
TEST(Contact, MatchesBox2dForTwoMovingDiscs) {
  constexpr Millimetres kOverlap = 0.001;
  Random random(3);
  for (const double restitution : {0.0, 0.3, 0.8, 1.0}) {
    for (int trial = 0; trial < 25; ++trial) {
      SCOPED_TRACE(testing::Message() << "restitution " << restitution << ", trial " << trial);
      const Vec2 normal = direction_at(random.uniform(-kPi, kPi));
      const Vec2 drift = direction_at(random.uniform(-kPi, kPi));
      const Vec2 heading = rotated(normal, random.uniform(-1.4, 1.4));
      const MmPerSecond speed = random.uniform(150, 2000);
      const Vec2 second = drift * random.uniform(100, 2000);
      const Vec2 first = second + heading * speed;

      Box2dWorld world(Box2dWorld::Discs::upright);
      world.add_disc({0, 0});
      world.add_disc(normal * (reach_of(Struck::disc) - kOverlap));
      world.set_velocity(0, first);
      world.set_velocity(1, second);
      ASSERT_TRUE(world.collide(0, 1, restitution));

      const Vec2 push = Contact(Struck::disc, normal, first - second).push(restitution);
      EXPECT_LT(glm::distance(world.velocity(0), first - push), kTolerance * speed);
      EXPECT_LT(glm::distance(world.velocity(1), second + push), kTolerance * speed);
    }
  }
}

}  // namespace

}  // namespace crokinole
