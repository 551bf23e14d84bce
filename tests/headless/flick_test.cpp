#include <gtest/gtest.h>

#include "src/window/input/event_times.hpp"
#include "tests/headless/releases.hpp"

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
          EXPECT_EQ(turn.executed, turn.intended);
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

}  // namespace

}  // namespace crokinole
