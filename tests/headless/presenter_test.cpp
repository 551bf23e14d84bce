#include <gmock/gmock.h>

#include "src/career/game_recorder.hpp"
#include "src/scene/canvas_scale.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;
using testing::ElementsAre;
using testing::HasSubstr;

class Presenting : public testing::Test, public PresenterDriver {};

TEST_F(Presenting, ShowAShotThenTheBotsReplyAndChangeTheScoreOnlyOnceItIsWatched) {
  sit_at(Game(exact_setup()));
  shoot(north_from(0, 875));
  EXPECT_EQ(game().match().position.twenties[0], 1);
  EXPECT_EQ(presenter().shown().position.twenties[0], 0);
  EXPECT_TRUE(frame().slide.has_value());
  EXPECT_THAT(run_to(Kind::aiming),
              ElementsAre(Kind::watching, Kind::placing, Kind::watching, Kind::aiming));
  EXPECT_EQ(presenter().shown(), game().match());
  EXPECT_EQ(presenter().announcement().value().player, 1);
  EXPECT_EQ(presenter().last_thought().value().node, 2);
}

TEST_F(Presenting, TallyARoundAndRestAtTheEnd) {
  Position position = position_with({{{60, 140}, 0}});
  position.left = {1, 0};
  GameSetup setup = exact_setup(position);
  setup.format.rounds = 1;
  sit_at(Game(setup));
  shoot(north_from(0, 875));
  run_to(Kind::tallying);
  EXPECT_EQ(presenter().shown().standing.score[0], 0);
  press(Action::skip);
  EXPECT_EQ(presenter().shown().standing.score[0], 2);
  EXPECT_EQ(presenter().scene(settings).labels.at(0).text, "You win the round, 30–0");
  run_to(Kind::resting);
  EXPECT_TRUE(presenter().over());
  EXPECT_FALSE(presenter().moving(settings));
}

TEST_F(Presenting, PlayTheSameGameAtAnyFrameRateAndHoweverMuchIsSkipped) {
  const GameSetup setup =
      bot_setup({.discs_each = 2, .rounds = 1, .tie_break = TieBreak::draw}, "novice", 2);
  for (const Seconds length : {1.0 / 144, 0.1}) {
    frame_length = length;
    sit_at(Game(setup));
    run_to(Kind::resting);
    EXPECT_TRUE(game() == play_out(setup));
  }
  sit_at(Game(setup));
  while (!presenter().over()) press(Action::skip);
  EXPECT_TRUE(game() == play_out(setup));
}

TEST_F(Presenting, WaitAtAnEarlierBotsTurnAndLineUpARetry) {
  sit_at(Game(exact_setup()));
  shoot(north_from(20, 700));
  run_to(Kind::aiming);
  presenter().go_to(1);
  for (int i = 0; i < 5; ++i) frame();
  EXPECT_TRUE(presenter().paused());
  EXPECT_EQ(game().tree.size(), 3);
  presenter().play_on();
  run_to(Kind::watching);
  EXPECT_THAT(game().tree.children(1), ElementsAre(2, 3));
  presenter().retry(last_own_turn(game()).value());
  EXPECT_EQ(presenter().aiming()->shot(), north_from(20, 700));
  EXPECT_TRUE(game().assisted);
}

TEST_F(Presenting, StandStillWhileTheirClockIsPaused) {
  sit_at(Game(exact_setup()));
  shoot(north_from(0, 875));
  presenter().clock().set_speed(0);
  frame();
  EXPECT_EQ(presenter().scene(settings).discs.back().at, north_from(0, 875).start);
  presenter().clock().step(0.01);
  frame();
  EXPECT_NEAR(presenter().scene(settings).discs.back().at.y, -kOuterLine + 8.7, 0.1);
}

TEST_F(Presenting, LineUpAHintThatWasAskedForWhileOneWasOnItsWay) {
  settings.advice_delay = 0.01;
  sit_at(Game(exact_setup(position_with({{{110, -120}, 1}}))));
  jobs.held = true;
  frame();
  presenter().ask_hint();
  EXPECT_FALSE(game().assisted);
  jobs.held = false;
  frame();
  EXPECT_EQ(presenter().aiming()->shot(), presenter().hints().shot());
  EXPECT_TRUE(game().assisted);
  EXPECT_TRUE(presenter().cancel(Device::keyboard));
  frame();
  EXPECT_FALSE(presenter().hints().shot());
}

TEST_F(Presenting, ForfeitOnAFullBoardAndSayWhy) {
  Game full = open_game(fixture("faults/47-discs-game.json"));
  full.setup.start.value().discs.push_back({{0, 270}, 0});
  sit_at(Game(full.setup));
  while (!presenter().announcement()) frame();
  EXPECT_THAT(presenter().announcement().value().words, HasSubstr("The board is full"));
}

TEST_F(Presenting, CountAGameOnceAndAsSoonAsItIsDecided) {
  Home home;
  const Game last_shot = open_game(fixture("faults/last-shot.json"));
  for (int sitting = 0; sitting < 2; ++sitting) {
    GameRecorder recorder(*home.storage, home.notices, {});
    sit_at(last_shot, {},
           [&](const RoomEvent& event, const Game& now) { recorder.follow(event, now); });
    shoot(presenter().aiming()->shot());
    EXPECT_EQ(presenter().phase(), Kind::watching);
    leave();
    const Statistics statistics = load_statistics(*home.storage, home.notices);
    EXPECT_EQ(statistics.ladder.on(Footing::dice), 1);
    EXPECT_EQ(statistics.games.size(), 1);
  }
  EXPECT_TRUE(
      open_game(*home.storage, games_by_last_play(*home.storage).at(0)).match().standing.over);
}

TEST_F(Presenting, EachShowAShotFromAnotherTableInTheSameRoom) {
  const auto room = std::make_shared<Room>(Game({}), jobs);
  PresenterDriver north;
  north.sit_at(local_link(room, {0b10}));
  sit_at(local_link(room, {0b01}));
  EXPECT_EQ(north.presenter().phase(), Kind::waiting);
  shoot(north_from(0, 875));
  EXPECT_THAT(north.run_to(Kind::aiming),
              ElementsAre(Kind::waiting, Kind::placing, Kind::watching, Kind::aiming));
  EXPECT_THAT(run_to(Kind::waiting), ElementsAre(Kind::watching, Kind::waiting));
  EXPECT_TRUE(north.game() == game());
}

TEST(CanvasScales, NeverShrinkAUnitAndAlwaysLeaveAPhonesRoom) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const double height = random.uniform(360, 2160);
    const Vec2 window(random.uniform(640, 3840), height);
    const double scale =
        canvas_scale(window, random.uniform(kInterfaceScaleRange.low, kInterfaceScaleRange.high))
            .scale;
    EXPECT_GE(scale, 1);
    EXPECT_GE(std::max(window.x, window.y) / scale, 640);
    EXPECT_GE(std::min(window.x, window.y) / scale, 360);
  }
}

}  // namespace

}  // namespace crokinole
