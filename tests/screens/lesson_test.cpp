#include "physics/slide.hpp"
#include "rules/placement.hpp"
#include "tests/screens/screen_test.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;
using testing::Not;

class TheLesson : public ScreenTest {
 protected:
  void go_to_step(int step) {
    click("Take the lesson");
    while (--step > 0) click("Skip");
  }
  /// Straight up the board, through the disc.
  void flick(MmPerSecond speed, Vec2 way = {0, 1}) {
    const Vec2 from = start_at(Seat::south, 0) - 40.0 * way;
    for (std::uint32_t time = 0; time <= 300 && presenter().aiming() != nullptr; time += 10)
      touch(time == 0 ? Touch::press : Touch::move, on_canvas(from + way * (speed * time / 1000)),
            time);
    touch(Touch::release, on_canvas({0, 0}), 310);
  }
};

TEST_F(TheLesson, CanBeFinishedWithARealHandAndLeadsIntoAGame) {
  const auto shoot_cleanly = [&](Vec2 target, MmPerSecond speed) {
    pull(target, speed);
    // The release itself takes a sixtieth of a second.
    while (std::abs(ring_in(scene()).value().open.value_or(1) - 0.012) > 0.003) frame(1.0 / 240);
    mouse_up();
    while (presenter().aiming() != nullptr) frame(0);
    run_until([&] { return shows("Try again"); });
  };
  click("Take the lesson");
  click_at(on_canvas(start_at(Seat::south, to_radians(24))));
  click("Next");
  shoot_cleanly({0, 0}, 875);
  for (const auto& [target, speed] :
       {std::pair(Vec2(0, 0), 875), {{-85, -165}, 1000}, {{135, -75}, 1800}, {{22, 55}, 1800}}) {
    click("Next");
    run_until([&] { return shows("Show me"); });
    keys("space");
    run_until([&] { return shows("Try again"); });
    if (!shows("Show me")) continue;
    click("Try again");
    shoot_cleanly(target, speed);
    EXPECT_FALSE(shows("Show me")) << target.x;
  }
  click("Play a game");
  EXPECT_EQ(game().setup.players[1].bot, "chipmunk");
  EXPECT_GE(app().services().roster.current().recent.timings.size(), 5);
  restart();
  EXPECT_FALSE(shows("Take the lesson"));
}

TEST_F(TheLesson, IsStillOfferedAfterItIsLeft) {
  go_to_step(2);
  keys("Escape");
  restart();
  EXPECT_TRUE(shows("Take the lesson"));
}

TEST_F(TheLesson, AsksOnlyForADragInItsFirstStepAndTakesNoShot) {
  go_to_step(1);
  EXPECT_THAT(words(), HasSubstr("Drag the disc along the line"));
  EXPECT_THAT(words(), Not(HasSubstr("let go")));
  shoot({0, 0}, 900);
  EXPECT_EQ(game().cursor, kRoot);
  EXPECT_NE(presenter().aiming(), nullptr);
}

TEST_F(TheLesson, ShowsThePowerOnASmallPhoneAndSaysWhyADiscOnTheLineStays) {
  app().settings().release = Release::dice;
  app().settings().hand = {};
  resize({360, 560});
  // The bar has no words of its own, so its figure stands for it.
  app().settings().live_odds = true;
  go_to_step(2);
  EXPECT_THAT(words(), HasSubstr("m/s"));
  line_up(shot_towards(
      start_at(Seat::south, 0), {0, 0},
      speed_to_reach(kOuterLine - kFifteenLine, game().setup.material.deceleration())));
  keys("space");
  run_until([&] { return shows("Next"); });
  EXPECT_THAT(words(), HasSubstr("touches the 15's line"));
}

TEST_F(TheLesson, LetsAFingerTryBothWaysAndGoesOnWithTheLast) {
  app().settings().view = View::top;
  go_to_step(2);
  click("Try a flick");
  for (int trial = 0; trial < 5; ++trial) {
    ASSERT_EQ(app().top().name(), "trial-flicks");
    flick(1700);
    run_until(
        [&] { return app().top().name() != "trial-flicks" || presenter().aiming() != nullptr; });
  }
  frames();
  EXPECT_THAT(words(), HasSubstr("stroke through it"));
  flick(1700, {0.6, 0.8});
  run_until([&] { return shows("Try again"); });
  EXPECT_THAT(words(), HasSubstr("Flick towards the hole"));
  click("Try again");
  flick(1700);
  run_until([&] { return shows("Next"); });
  EXPECT_EQ(game().tree.turn(game().cursor).ruling.twenties_for(0), 1);
  click("Use the beat");
  EXPECT_THAT(words(), HasSubstr("ring closes"));
  for (const char* label : {"Try a flick", "Skip"}) click(label);
  EXPECT_EQ(game().setup.players[0].technique.release, Release::flick);
}

TEST_F(ScreenTest, LeavingTheTrialFlicksUntriedKeepsTheBeat) {
  for (const char* label : {"Take the lesson", "Skip", "Try a flick", "Leave"}) click(label);
  EXPECT_EQ(app().settings().release, Release::timed);
  EXPECT_TRUE(shows("Try a flick"));
}

}  // namespace

}  // namespace crokinole
