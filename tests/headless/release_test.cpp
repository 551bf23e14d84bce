#include <gmock/gmock.h>

#include "ai/scenes.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/coach/words/release_words.hpp"
#include "src/store/game_file.hpp"
#include "tests/headless/releases.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;
using testing::HasSubstr;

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
