#include <gtest/gtest.h>

#include "src/coach/measured_hand.hpp"
#include "src/window/input/event_times.hpp"
#include "tests/headless/releases.hpp"
#include "tests/support/games.hpp"
#include "tests/support/simulated_flicker.hpp"

namespace crokinole {

namespace {

class Flicks : public Releases {
 protected:
  /// A stroke along x = `beside`, where `way` gives the distance from y = -370 at each time.
  void stroke(const std::function<Millimetres(Seconds)>& way, double events_a_second, Seconds pause,
              Millimetres beside = 0) {
    const auto place = [&](Seconds time) {
      return glm::round(camera.project({beside, -370 + way(time)}));
    };
    pointer(Pointer::press, camera.unproject(place(0)));
    wait(static_cast<int>(pause / frame_length));
    const Seconds start = now;
    for (int event = 1; !shot() && now < start + 0.6;) {
      Input input;
      for (; start + event / events_a_second <= now + frame_length; ++event)
        input.pointer_events.push_back(
            {Pointer::move, place(event / events_a_second),
             std::round(1000 * (start + event / events_a_second)) / 1000});
      frame(input);
    }
    if (!shot()) pointer(Pointer::release, {beside, 0});
  }
};

TEST_F(Flicks, OneStrokeGivesOneFlickAtAnyRateWithOrWithoutAPause) {
  // Each passes the disc at 1,200 mm/s: steadily, and while it quickens.
  const std::vector<std::function<Millimetres(Seconds)>> strokes{
      [](Seconds time) { return 1200 * time; },
      [](Seconds time) { return square(1200 * time) / (4 * 65.2); }};
  for (const auto& way : strokes) {
    for (const double frames : {30, 60, 144}) {
      for (const double events : {60, 125, 1000}) {
        for (const Seconds pause : {0.0, 0.5}) {
          frame_length = 1 / frames;
          start(Release::flick);
          stroke(way, events, pause);
          ASSERT_TRUE(shot());
          const Turn& turn = game().tree.turn(1);
          EXPECT_NEAR(turn.executed.speed(), 1200, 24) << frames << " " << events << " " << pause;
          EXPECT_FALSE(turn.has_intention());
        }
      }
    }
  }
}

TEST_F(Flicks, AFlickNeedsAStrokeThroughTheDiscThoughItMayStopDead) {
  start(Release::flick);
  stroke([](Seconds time) { return 1200 * time; }, 125, 0, 30);
  stroke([](Seconds time) { return 40 + 60 * time; }, 125, 0);
  EXPECT_FALSE(shot());
  stroke([](Seconds time) { return std::min(80.0, 1000 * time); }, 125, 0);
  EXPECT_NEAR(game().tree.turn(1).executed.speed(), 1000, 20);
}

TEST_F(Flicks, AFlickHasAStrengthAndIsSteadiedTowardsATappedAim) {
  GameSetup setup = skill_setup(Release::flick);
  setup.players[0].technique.flick = {2, 0.75};
  sit_at(Game(setup));
  pointer(Pointer::press, {-40, 0});
  pointer(Pointer::release, {-40, 0});
  stroke([](Seconds time) { return 600 * time; }, 125, 0);
  EXPECT_NEAR(game().tree.turn(1).executed.speed(), 1200, 24);
  EXPECT_NEAR(angle_of(game().tree.turn(1).executed.velocity) - kPi / 2,
              0.75 * std::atan(40 / kOuterLine), 1e-6);
}

TEST(EventTimes, AreSpreadOverTheFrameWhereTheSystemGivesNone) {
  std::vector<PointerEvent> events(4, {PointerEvent::Kind::move, {0, 0}, 10.016});
  spread_times(events, 10);
  EXPECT_NEAR(events[0].time, 10.004, 1e-9);
  EXPECT_NEAR(events[3].time, 10.016, 1e-9);
}

TEST_F(Flicks, OneThatStartsOnTheBackOfTheDiscShootsAndADragFromItsFrontPlaces) {
  start(Release::flick);
  stroke([](Seconds time) { return 75 + std::min(40.0, 1200 * time); }, 125, 0);
  EXPECT_FALSE(shot());
  EXPECT_GT(aim().start.y, 5 - kOuterLine);
  start(Release::flick);
  stroke([](Seconds time) { return 55 + 1200 * time; }, 125, 0.5);
  EXPECT_NEAR(game().tree.turn(1).executed.speed(), 1200, 24);
  EXPECT_EQ(game().tree.turn(1).executed.start, start_at(Seat::south, 0));
}

TEST_F(Flicks, AChosenAimIsTheIntentionAndTheHandIsMeasuredFromIt) {
  const Position position = position_with({{{20, -150}, 1}});
  const auto flick = [&] {
    stroke([](Seconds time) { return 1200 * time; }, 125, 0);
    RecentShots recent;
    note_shot(recent, position, game().tree.turn(1));
    EXPECT_EQ(game().tree.turn(1).has_intention(), !recent.flick_misses.empty());
    return recent.flick_misses;
  };
  const auto start_and_tap = [&](Vec2 at) {
    start(Release::flick, position);
    pointer(Pointer::press, at);
    pointer(Pointer::release, at);
  };
  start_and_tap({20, -150});
  const Miss tapped = flick().at(0);
  EXPECT_NEAR(tapped.line * Sway{}.as_hand().angle_at(1200), 7.36, 0.1);
  EXPECT_FALSE(tapped.weight);

  start(Release::flick, position);
  presenter().controls().line_up(shot_towards(aim().start, {20, -150}, 1000));
  EXPECT_NEAR(flick().at(0).weight.value() * Sway{}.speed, std::log(1.2), 0.02);

  start_and_tap({200, -100});
  EXPECT_TRUE(flick().empty()) << "it was meant for something else";
}

TEST(SimulatedFlickers, CannotCreepThroughTheDiscAtAGreatStrength) {
  const SimulatedFlicker honest{.line = 2, .weight = 0.12};
  EXPECT_NEAR(honest.twenty_rate(200, 1), 0.45, 0.15);
  EXPECT_EQ((SimulatedFlicker{.strength = kStoredStrengthRange.high}.twenty_rate(20, 1)), 0);
}

}  // namespace

}  // namespace crokinole
