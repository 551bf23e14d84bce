#include <gmock/gmock.h>

#include "src/play/autosaved_game.hpp"
#include "src/play/presentation.hpp"
#include "src/room/turns.hpp"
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
  EXPECT_EQ(presenter().playback().announcement().value().player, 1);
  EXPECT_EQ(presenter().link().last_thought().value().node, 2);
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
  EXPECT_EQ(scene_of(presenter(), settings).labels.at(0).text, "You win the round, 30–0");
  run_to(Kind::resting);
  EXPECT_TRUE(presenter().over());
  EXPECT_FALSE(is_moving(presenter(), settings));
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
  presenter().playback().clock().set_speed(0);
  frame();
  EXPECT_EQ(scene_of(presenter(), settings).discs.back().at, north_from(0, 875).start);
  presenter().playback().clock().step(0.01);
  frame();
  EXPECT_NEAR(scene_of(presenter(), settings).discs.back().at.y, -kOuterLine + 8.7, 0.1);
}

TEST_F(Presenting, LineUpAHintThatWasAskedForWhileOneWasOnItsWay) {
  settings.advice_delay = 0.01;
  sit_at(Game(exact_setup(position_with({{{110, -120}, 1}}))));
  jobs.held = true;
  frame();
  presenter().controls().ask_hint();
  EXPECT_FALSE(game().assisted);
  jobs.held = false;
  frame();
  EXPECT_EQ(presenter().aiming()->shot(), presenter().controls().hints().shot());
  EXPECT_TRUE(game().assisted);
  EXPECT_TRUE(presenter().controls().cancel(Device::keyboard));
  frame();
  EXPECT_FALSE(presenter().controls().hints().shot());
}

TEST_F(Presenting, ForfeitOnAFullBoardAndSayWhy) {
  Game full = open_game(fixture("faults/47-discs-game.json"));
  full.setup.start.value().discs.push_back({{0, 270}, 0});
  sit_at(Game(full.setup));
  while (!presenter().playback().announcement()) frame();
  EXPECT_THAT(presenter().playback().announcement().value().words, HasSubstr("The board is full"));
}

TEST_F(Presenting, CountAGameOnceAndAsSoonAsItIsDecided) {
  Home home;
  const Game last_shot = open_game(fixture("faults/last-shot.json"));
  for (int sitting = 0; sitting < 2; ++sitting) {
    sit_at(autosaved_game(last_shot, {}, jobs, *home.storage, home.notices));
    shoot(presenter().aiming()->shot());
    EXPECT_EQ(presenter().phase(), Kind::watching);
    leave();
    const Statistics statistics = load_statistics(*home.storage, home.notices);
    EXPECT_EQ(statistics.tour.stars[2][kWinStar], Footing::dice);
    EXPECT_EQ(statistics.games.size(), 1);
  }
  EXPECT_TRUE(
      open_game(*home.storage, games_by_last_play(*home.storage).at(0)).match().standing.over);
}

TEST_F(Presenting, PlayOnInACopyOfAGameThatCountsAndSaveItOnlyThen) {
  Home home;
  const Game rated = open_game(fixture("faults/last-shot.json"));
  sit_at(autosaved_game(rated, {.copy = true}, jobs, *home.storage, home.notices));
  EXPECT_FALSE(game().contested());
  EXPECT_THAT(home.notices, ElementsAre(HasSubstr("a copy of that game")));
  EXPECT_TRUE(presenter().link().status().saved);
  EXPECT_FALSE(presenter().link().update_saving());
  EXPECT_THAT(games_by_last_play(*home.storage), ElementsAre());
  shoot(presenter().aiming()->shot());
  leave();
  EXPECT_EQ(games_by_last_play(*home.storage).size(), 1);
  EXPECT_THAT(load_statistics(*home.storage, home.notices).games, testing::IsEmpty());

  sit_at(practice_game(rated, jobs));
  EXPECT_FALSE(presenter().link().status().saved);
  EXPECT_EQ(presenter().link().status().help, Help{});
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
