#include <gtest/gtest.h>

#include <set>

#include "ai/scenes.hpp"
#include "physics/hole.hpp"
#include "physics/table.hpp"
#include "src/scene/aim_path.hpp"
#include "tests/headless/releases.hpp"

namespace crokinole {

namespace {

TEST_F(Releases, ABoardThatMovesUnderAPullCancelsIt) {
  start();
  pointer(Pointer::press, {0, 0});
  pointer(Pointer::move, {0, -100});
  ASSERT_TRUE(ring());
  camera = Camera::whole_board({0, 0, 500, 500});
  pointer(Pointer::release, {0, -100});
  EXPECT_FALSE(shot());
}

TEST_F(Releases, AnAimThatWasSetStaysUntilAClickFreesItAndACancelledPullPutsItBack) {
  start();
  const Shot set = shot_towards(aim().start, {80, 0}, 1200);
  presenter().controls().line_up(set);
  pointer(Pointer::move, {-100, 100});
  EXPECT_EQ(aim(), set);
  pointer(Pointer::press, {-100, 100});
  pointer(Pointer::move, {-100, 20});
  EXPECT_NE(aim().speed(), set.speed());
  pointer(Pointer::move, {-100, 100});
  pointer(Pointer::release, {-100, 100});
  EXPECT_EQ(aim(), set);
  pointer(Pointer::move, {-100, 110});
  EXPECT_LT(aim().velocity.x, 0);
  EXPECT_FALSE(shot());
}

TEST_F(Releases, AFingerThatHasRestedAimsFinelyAndOnePushedPastItsStartCancels) {
  start();
  pointer(Pointer::press, {0, 0}, true);
  pointer(Pointer::move, {0, -140}, true);
  wait(30);
  for (const double across : {12, 20, 30}) pointer(Pointer::move, {across, -140}, true);
  // The step that ends the rest moves nothing.
  EXPECT_NEAR(angle_of(aim().velocity) - kPi / 2, (std::atan2(30, 140) - std::atan2(12, 140)) / 5,
              1e-6);
  pointer(Pointer::move, {0, 90}, true);
  wait(10);
  pointer(Pointer::release, {0, 90}, true);
  EXPECT_FALSE(shot());
}

TEST_F(Releases, TheDiscSlidesAlongTheLineAndShootsWhenPulledBack) {
  for (const bool touch : {false, true}) {
    start();
    pointer(Pointer::press, aim().start, touch);
    for (const double degrees : {3, 20, 45})
      pointer(Pointer::move, {start_at(Seat::south, to_radians(degrees)).x, -kOuterLine}, touch);
    pointer(Pointer::release, {215, -kOuterLine}, touch);
    const Vec2 disc = aim().start;
    EXPECT_GT(disc.x, 150);
    pointer(Pointer::press, disc, touch);
    pointer(Pointer::move, disc + Vec2(30, -90), touch);
    wait(10);
    pointer(Pointer::release, disc + Vec2(30, -90), touch);
    ASSERT_TRUE(shot());
    EXPECT_EQ(game().tree.turn(1).intended.start, disc);
    EXPECT_LT(glm::distance(game().tree.turn(1).intended.heading(), glm::normalize(Vec2(-30, 90))),
              1e-9);
  }
}

TEST_F(Releases, APullReachesFullPowerAtTheEdgeOfTheWindow) {
  window = {0, 0, 840, 840};
  for (const Vec2 from : {Vec2(0, -200), Vec2(0, -kOuterLine), Vec2(0, 100)}) {
    start();
    pointer(Pointer::press, from);
    MmPerSecond before = 0;
    for (Units y = camera.project(from).y + 20; y < 839; y += 4) {
      pointer(Pointer::move, camera.unproject({420, y}));
      EXPECT_GE(aim().speed(), before);
      before = aim().speed();
    }
    pointer(Pointer::move, camera.unproject({420, 839}));
    EXPECT_NEAR(aim().speed(), kMaxSpeed, 0.01);
  }
}

TEST(AimPaths, EndWhereTheDiscWouldOrAtItsFirstContact) {
  Random random(1);
  std::set<AimPath::End> ends;
  for (int i = 0; i < 600; ++i) {
    const Position position = random_position(Mode::singles, 2, random);
    const MmPerSecond speed = random.uniform(200, 1500);
    const Shot shot =
        shot_towards(FreeArc(position).nearest_start(0), {random.uniform(-25, 25), 0}, speed);
    const AimPath path = aim_path(position, shot, {});
    ends.insert(path.end);
    Trace trace;
    const Outcome outcome = play_on_table(position.discs, shot, {}, trace);
    const auto hit = std::ranges::find_if(trace.events, [](const TraceEvent& event) {
      return event.kind == EventKind::disc_hit || event.kind == EventKind::peg_hit;
    });
    ASSERT_EQ(path.end == AimPath::End::contact, hit != trace.events.end()) << i;
    const Vec2 end = hit != trace.events.end() ? trace.state_at(position.discs.size(), hit->time).at
                                               : outcome.back().at;
    EXPECT_LT(glm::distance(path.points.back(), end),
              path.end == AimPath::End::hole ? drop_radius(HoleRule::simple) : 0.1)
        << i;
  }
  EXPECT_EQ(ends.size(), 4);
}

}  // namespace

}  // namespace crokinole
