#include <gmock/gmock.h>

#include <set>

#include "ai/scenes.hpp"
#include "physics/hole.hpp"
#include "physics/table.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/coach/words/release_words.hpp"
#include "src/scene/shot_marks.hpp"
#include "src/store/game_file.hpp"
#include "src/window/input/event_times.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;
using Pointer = PointerEvent::Kind;
using testing::HasSubstr;

class Releases : public testing::Test, public PresenterDriver {
 protected:
  void start(Release release = Release::timed,
             const Position& position = opening_position(Mode::singles)) {
    sit_at(Game(skill_setup(release, position)));
  }
  [[nodiscard]] std::optional<mark::SwayGauge> gauge() const {
    return gauge_in(scene_of(presenter(), settings));
  }
  [[nodiscard]] const Shot& aim() const { return presenter().aiming()->shot(); }
  [[nodiscard]] bool shot() const { return game().tree.size() > 1; }
  void wait(int frames) {
    while (frames-- > 0) frame();
  }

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

TEST_F(Releases, AShotLeavesWithExactlyTheErrorThatTheGaugeShowed) {
  for (const int frames : {0, 7, 33, 600}) {
    start();
    press(Action::shoot);
    wait(frames);
    const Vec2 shown = gauge().value().error;
    let_go(Action::shoot);
    const Turn& turn = game().tree.turn(1);
    EXPECT_NEAR(error_of_shot(turn.intended, turn.executed).angle, 8 * shown.x, 1e-9);
    EXPECT_NEAR(error_of_shot(turn.intended, turn.executed).speed, 0.4 * shown.y, 1e-9);
    const Game saved = read_record(write_record(game()));
    EXPECT_TRUE(saved.tree == game().tree);
    EXPECT_EQ(saved.setup.players[0], game().setup.players[0]);
  }
}

TEST(Swings, GoThroughTheMiddleWhenTheySayAndTrembleInTheEnd) {
  const Swing swing({}, 3);
  EXPECT_LT(glm::length(swing.at(swing.next_middle(1))), 1e-9);
  EXPECT_NEAR(swing.next_middle(swing.next_middle(1) + 0.01) - swing.next_middle(1), 0.45, 1e-9);
  EXPECT_GT(glm::length(swing.at(swing.next_middle(20))), 0.05);
  const auto turned = [](MmPerSecond speed) {
    return error_of_shot(north_from(0, speed), swung_shot(north_from(0, speed), {}, {1, 0})).angle;
  };
  EXPECT_GT(turned(3000), 1.5 * turned(900));
}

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

TEST_F(Releases, ABoardThatMovesUnderAPullCancelsIt) {
  start();
  pointer(Pointer::press, {0, 0});
  pointer(Pointer::move, {0, -100});
  ASSERT_TRUE(gauge());
  camera = Camera::whole_board({0, 0, 500, 500});
  pointer(Pointer::release, {0, -100});
  EXPECT_FALSE(shot());
}

TEST_F(Releases, AnExerciseKeepsItsPlayersInstructionsAfterTheShot) {
  sit_at(Game(skill_setup(Release::timed)), {.single_shot = true});
  press(Action::shoot);
  let_go(Action::shoot);
  run_to(Kind::resting);
  EXPECT_TRUE(method_of(presenter(), Device::keyboard).timed);
}

TEST_F(Releases, NothingFiresByAccident) {
  start();
  let_go(Action::shoot);
  for (const std::function<void()>& interruption :
       std::vector<std::function<void()>>{[&] { presenter().controls().cancel(Device::keyboard); },
                                          [&] { presenter().controls().let_go(); },
                                          [&] {
                                            pointer(Pointer::cancel, {0, 0});
                                          }}) {
    press(Action::shoot);
    ASSERT_TRUE(gauge());
    interruption();
    let_go(Action::shoot);
    pointer(Pointer::press, {0, 0});
    pointer(Pointer::move, {0, -100});
    ASSERT_TRUE(gauge());
    interruption();
    pointer(Pointer::release, {0, -100});
  }
  for (const Vec2 place : {Vec2(0, 0), aim().start}) {
    pointer(Pointer::press, place);
    pointer(Pointer::move, place - Vec2(0, 100));
    pointer(Pointer::move, place);
    EXPECT_FALSE(gauge());
    pointer(Pointer::release, place);
  }
  press(Action::shoot);
  let_go(Action::forward);
  pointer(Pointer::press, {0, 0});
  pointer(Pointer::release, {0, 0});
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

TEST_F(Releases, HoldingDoesNotDisturbTheShot) {
  start();
  const Shot chosen = aim();
  press(Action::shoot);
  press(Action::more_power);
  pointer(Pointer::move, {100, 100});
  frame({.pads = {{1, 1, 1}}});
  EXPECT_EQ(aim(), chosen);

  for (const bool touch : {false, true}) {
    start();
    pointer(Pointer::press, {0, 0}, touch);
    pointer(Pointer::move, {0, -140}, touch);
    const Shot pulled = aim();
    wait(30);
    for (const Vec2 tremor : {Vec2(3, 3), Vec2(-4, -2), Vec2(0, 4)})
      pointer(Pointer::move, Vec2(0, -140) + tremor, touch);
    EXPECT_EQ(aim(), pulled);
    pointer(Pointer::move, {0, -160}, touch);
    EXPECT_GT(aim().speed(), pulled.speed() + 50);
  }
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
              path.end == AimPath::End::hole ? kDropRadius : 0.1)
        << i;
  }
  EXPECT_EQ(ends.size(), 4);
}

TEST_F(Releases, TheGaugeHidesNoDiscOrPegOnAnyBoard) {
  Random random(1);
  for (std::size_t discs = 0; discs < 46; discs += 3) {
    camera = Camera::whole_board({0, 0, discs % 2 == 0 ? 840.0 : 300.0, 840});
    const Position position = random_position(Mode::four, discs, random);
    start(Release::timed, position);
    press(Action::shoot);
    const mark::SwayGauge shown = gauge().value();
    for (const DiscSprite& disc : scene_of(presenter(), settings).discs)
      EXPECT_GT(glm::distance(disc.at, shown.at), shown.radius + kDiscRadius);
    for (const Vec2 peg : kPegs) EXPECT_GT(glm::distance(peg, shown.at), shown.radius + kPegRadius);
  }
}

TEST_F(Releases, EachShotSaysHowItLeftAndAPerfectOneChimes) {
  const auto words = [](Vec2 error) {
    const Turn turn{
        north_from(0, 875), swung_shot(north_from(0, 875), {}, error), {}, {}, {Reason::middle}, 0,
        {Release::timed}};
    return release_verdict(opening_position(Mode::singles), turn).words;
  };
  EXPECT_EQ(words({0.12, 0.3}), "A touch left, too heavy");
  EXPECT_EQ(words({-0.9, -0.1}), "Far right, a touch light");

  frame_length = 1.0 / 240;
  start();
  press(Action::shoot);
  while (frame().cues.empty()) {
  }
  let_go(Action::shoot);
  EXPECT_EQ(frame().cues.at(0).cue, Cue::chime);
  EXPECT_EQ(scene_of(presenter(), settings).labels.at(0).text, "Perfect");
}

TEST_F(Releases, AHintIsLinedUpButMustStillBeMade) {
  start(Release::timed, position_with({{{110, -120}, 1}}));
  presenter().controls().ask_hint();
  frame();
  const Shot hinted = presenter().controls().hints().shot().value();
  presenter().controls().play_hint({Aiming::Holder::Kind::key, Action::forward});
  wait(5);
  EXPECT_FALSE(shot());
  let_go(Action::forward);
  EXPECT_EQ(game().tree.turn(1).intended, hinted);
  EXPECT_NE(game().tree.turn(1).executed, hinted);
}

TEST_F(Releases, OneStrokeGivesOneFlickAtAnyRateWithOrWithoutAPause) {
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

TEST_F(Releases, AFlickNeedsAStrokeThroughTheDiscThoughItMayStopDead) {
  start(Release::flick);
  stroke([](Seconds time) { return 1200 * time; }, 125, 0, 30);
  stroke([](Seconds time) { return 40 + 60 * time; }, 125, 0);
  EXPECT_FALSE(shot());
  stroke([](Seconds time) { return std::min(80.0, 1000 * time); }, 125, 0);
  EXPECT_NEAR(game().tree.turn(1).executed.speed(), 1000, 20);
}

TEST_F(Releases, AFlickHasAStrengthAndIsSteadiedTowardsATappedAim) {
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
  std::vector<PointerEvent> events(4, {Pointer::move, {0, 0}, 10.016});
  spread_times(events, 10);
  EXPECT_NEAR(events[0].time, 10.004, 1e-9);
  EXPECT_NEAR(events[3].time, 10.016, 1e-9);
}

TEST_F(Releases, AnOldGameGoesOnWithDiceAndItsFileIsWrittenAsItWas) {
  const Game old = open_game(fixture("faults/last-shot.json"));
  Session session(old);
  sit_at(old);
  session.apply(command::Shoot{aim()});
  press(Action::shoot);
  EXPECT_TRUE(game() == session.game());
  EXPECT_THAT(write_record(game()), testing::Not(HasSubstr("release")));
}

TEST_F(Releases, ARoomHoldsEachSeatToItsOwnWayOfShooting) {
  const Shot shot = north_from(0, 875);
  for (const auto& [release, own] :
       {std::pair<Release, std::optional<OwnRelease>>(Release::dice,
                                                      OwnRelease{Release::timed, shot}),
        {Release::timed, {}},
        {Release::timed, OwnRelease{Release::timed, north_from(9, 875)}},
        {Release::timed, OwnRelease{Release::timed, north_from(0, 9000)}}}) {
    const auto link = local_game(Game(skill_setup(release)), jobs);
    link->send(command::Shoot{shot, own});
    EXPECT_TRUE(std::holds_alternative<event::Refused>(link->next().value()));
  }
}

}  // namespace

}  // namespace crokinole
