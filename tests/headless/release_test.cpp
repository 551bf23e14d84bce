#include <gmock/gmock.h>

#include "game/beat.hpp"
#include "src/coach/shot_error.hpp"
#include "src/coach/words/release_words.hpp"
#include "src/store/game_file.hpp"
#include "src/window/input/event_times.hpp"
#include "tests/headless/releases.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;
using testing::HasSubstr;

TEST_F(Releases, EarlyIsLeftAndLightInProportionAndTheTimingIsSaved) {
  for (const Seconds timing : {-0.15, -0.03, 0.0, 0.1}) {
    start();
    press(Action::shoot);
    let_go_after_the_beat(timing);
    const Turn& turn = game().tree.turn(1);
    const ShotError error = error_of_shot(turn.intended, turn.executed);
    EXPECT_NEAR(turn.timing.value(), timing, 1e-9);
    EXPECT_NEAR(error.angle, -8 * timing / kBeatWindow, 1e-6);
    EXPECT_NEAR(error.speed, 0.2 * timing / kBeatWindow, 1e-6);
    EXPECT_THAT(write_record(game()), HasSubstr("\"timing\""));
    const Game saved = read_record(write_record(game()));
    EXPECT_TRUE(saved.tree == game().tree);
    EXPECT_EQ(saved.setup.players[0], game().setup.players[0]);
  }
}

TEST(Beats, RepeatForEverAndThereIsNoneBeforeTheFirst) {
  const Beat beat({}, 3);
  const Seconds first = beat.time_of(0);
  EXPECT_NEAR(first, 0.66, 0.11);
  EXPECT_NEAR(beat.timing_at(0), -first, 1e-9);
  EXPECT_NEAR(beat.timing_at(first + 0.4), 0.4, 1e-9);
  EXPECT_NEAR(beat.timing_at(first + 0.5), -0.4, 1e-9);
  EXPECT_NEAR(beat.timing_at(first + 90.01), 0.01, 1e-9);
}

TEST(Beats, AHardShotStraysMoreAndABlindOneAnywhereWithinTheSway) {
  const auto turned = [](MmPerSecond speed, Seconds timing, Seed seed) {
    const Shot shot = north_from(0, speed);
    return error_of_shot(shot, timed_shot(shot, {}, timing, seed)).angle;
  };
  EXPECT_GT(turned(3000, -0.1, 1), 1.5 * turned(900, -0.1, 1));
  std::array<int, 4> quarters{};
  for (Seed seed = 0; seed < 2000; ++seed)
    ++quarters.at(static_cast<std::size_t>((turned(900, 0.3, seed) + 8) / 4));
  for (const int count : quarters) EXPECT_NEAR(count, 500, 60);
}

TEST_F(Releases, TheRingClosesSteadilyWhereTheShotArrivesAndTicksCountItIn) {
  start(Release::timed, position_with({{{0, -150}, 1}}));
  press(Action::shoot);
  EXPECT_LT(glm::distance(ring().value().at, Vec2(0, -150 - kDiscDiameter)), 1e-6);
  std::vector<std::pair<Cue, Seconds>> heard;
  for (frame(); heard.size() < 7;) {
    const double before = ring().value().open.value();
    for (const TimedCue& cue : frame().cues) heard.emplace_back(cue.cue, now + cue.delay);
    EXPECT_NEAR(std::fmod(before - ring().value().open.value() + 1, 1), frame_length / 0.9, 1e-9);
  }
  for (std::size_t i = 1; i < heard.size(); ++i) {
    EXPECT_NEAR(heard[i].second - heard[i - 1].second, i % 3 == 0 ? 0.45 : 0.225, 1e-9);
    EXPECT_EQ(heard[i].first, i % 3 == 2 ? Cue::beat : Cue::count);
  }
  start();
  press(Action::shoot);
  EXPECT_EQ(ring().value().at, Vec2(0, 0));
}

TEST_F(Releases, TheBeatWaitsForAPullToRestAndThenKeepsTime) {
  start();
  pointer(Pointer::press, {0, 0});
  for (int step = 0; step < 20; ++step) pointer(Pointer::move, {0, -40 - 5 * step});
  EXPECT_FALSE(ring().value().open);
  wait(12);
  const double open = ring().value().open.value();
  pointer(Pointer::move, {0, -170});
  EXPECT_NEAR(ring().value().open.value(), open - frame_length / 0.9, 1e-9);
}

TEST_F(Releases, TheThirdSoundOfEveryHoldIsItsFirstBeat) {
  for (Seed seed = 0; seed < 40; ++seed) {
    frame_length = seed % 2 == 0 ? 1.0 / 20 : 1.0 / 60;
    GameSetup setup = skill_setup(Release::timed);
    setup.seed = seed;
    sit_at(Game(setup));
    pointer(Pointer::press, {0, 0});
    pointer(Pointer::move, {0, -100});
    std::vector<Cue> heard;
    while (heard.size() < 3) {
      for (const TimedCue& cue : frame().cues) heard.push_back(cue.cue);
    }
    EXPECT_THAT(heard, testing::ElementsAre(Cue::count, Cue::count, Cue::beat)) << seed;
  }
}

TEST(Footings, OfAFlickCountTheSwayThatItsKeysHave) {
  EXPECT_EQ(footing_of({Release::flick}, {}), Footing::skill);
  EXPECT_EQ(footing_of({Release::flick, kGentleSway}, {}), Footing::gentle);
  EXPECT_EQ(footing_of({Release::flick, {0, 0}}, {}), Footing::exact);
}

TEST(ClockGaps, TellTheAgeOfAStampAcrossAWrapAndADrift) {
  ClockGap gap;
  gap.note(0xfffffff0, 1010);
  gap.note(4, 1022);
  EXPECT_NEAR(gap.age_of(4, 1052), 0.03, 1e-9);
  // An hour later the stamps have lost a tenth of a second.
  gap.note(3'599'904, 3'601'022);
  EXPECT_NEAR(gap.age_of(3'599'904, 3'601'052), 0.03, 1e-9);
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
  for (const std::function<void()>& interruption : std::vector<std::function<void()>>{
           [&] { presenter().controls().cancel(Device::keyboard); },
           [&] { presenter().controls().abandon(); }, [&] { pointer(Pointer::cancel, {0, 0}); }}) {
    press(Action::shoot);
    ASSERT_TRUE(ring());
    interruption();
    let_go(Action::shoot);
    pointer(Pointer::press, {0, 0});
    pointer(Pointer::move, {0, -100});
    ASSERT_TRUE(ring());
    interruption();
    pointer(Pointer::release, {0, -100});
  }
  for (const Vec2 place : {Vec2(0, 0), aim().start}) {
    pointer(Pointer::press, place);
    pointer(Pointer::move, place - Vec2(0, 100));
    pointer(Pointer::move, place);
    EXPECT_FALSE(ring());
    pointer(Pointer::release, place);
  }
  press(Action::shoot);
  let_go(Action::forward);
  pointer(Pointer::press, {0, 0});
  pointer(Pointer::release, {0, 0});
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

TEST_F(Releases, AMissSaysHowItLeftAndAShotThatDidItsJobIsNotScolded) {
  const auto words = [&](Seconds timing) {
    start();
    press(Action::shoot);
    let_go_after_the_beat(timing);
    return release_verdict(opening_position(Mode::singles), game().tree.turn(1)).words;
  };
  EXPECT_EQ(words(-0.08), "Early: wide left, a touch light");
  EXPECT_EQ(words(0.15), "Late: far right, too heavy");
  EXPECT_THAT(words(0.3), testing::StartsWith("Far too late"));
  EXPECT_EQ(words(0.03), "");
  EXPECT_EQ(game().tree.turn(1).ruling.twenties_for(0), 1);

  EXPECT_EQ(words(0.01), "On the beat");
  EXPECT_EQ(frame().cues.at(0).cue, Cue::chime);
  EXPECT_EQ(scene_of(presenter(), settings).labels.at(0).text, "On the beat");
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
