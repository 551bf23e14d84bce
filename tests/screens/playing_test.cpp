#include <fmt/format.h>

#include "ai/rivals.hpp"
#include "game/position_code.hpp"
#include "src/room/situations.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/screens/screen_test.hpp"
#include "tests/support/games.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;
using Kind = Phase::Kind;

TEST_F(ScreenTest, ARoundAgainstTheBotAndThenAnErrorSlider) {
  app().settings().hand = {};
  app().settings().release = Release::dice;
  click("More");
  click("Start");
  while (presenter().shown().standing.round == 1) {
    const Position& position = presenter().shown().position;
    shoot(position.discs.empty() ? Vec2(0, 0) : position.discs.back().at,
          position.must_hit() ? 1600 : 875);
    wait_for(Kind::aiming);
  }
  EXPECT_EQ(presenter().shown().standing.score[0] + presenter().shown().standing.score[1], 2);
  EXPECT_EQ(game().tree.turn(1).executed, game().tree.turn(1).intended);
  EXPECT_NE(game().tree.turn(2).executed, game().tree.turn(2).intended);

  keys("F1");
  click("Angle bias");
  click_at(rect_of("Angle bias").at(0.9, 0.5));
  const NodeId next = game().tree.size();
  shoot({0, 0}, 875);
  const Turn& turn = game().tree.turn(next);
  EXPECT_GT(turn.hand.angle_bias, 2);
  EXPECT_NEAR(bearing(turn.executed) - bearing(turn.intended), turn.hand.angle_bias, 1e-6);
}

TEST_F(ScreenTest, ForwardPlaysTheHintAndBackTakesItBack) {
  start_game(position_with({{{110, -120}, 1}}));
  keys("h");
  run_until([&] { return presenter().controls().hints().shot().has_value(); });
  const Shot suggested = presenter().controls().hints().shot().value();
  keys("period");
  EXPECT_EQ(game().tree.turn(1).intended, suggested);
  EXPECT_TRUE(game().assisted);
  keys("comma");
  EXPECT_EQ(game().cursor, kRoot);
  EXPECT_EQ(presenter().phase(), Kind::aiming);
}

TEST_F(ScreenTest, NewGameChoosesABoardAndAStyle) {
  click("More");
  click("North style");
  click("Hides");
  click("Board");
  click("Waxed");
  click("Start");
  EXPECT_EQ(game().setup.material, material_of(Board::waxed));
  EXPECT_EQ(game().setup.players[1].style, "hider");
}

TEST_F(ScreenTest, MatchMyBoardMakesTheGamesTableAndIsRemembered) {
  click("More");
  click("Match my board");
  click("Its time");
  click("Bare wooden pegs");
  click("Use this board");
  click("Start");
  const BoardMeasures measures = app().settings().my_board.value();
  EXPECT_NE(measures.slide_time, BoardMeasures{}.slide_time);
  EXPECT_EQ(game().setup.material, matched_board(measures));
  restart();
  EXPECT_EQ(app().settings().my_board, measures);
}

TEST_F(ScreenTest, OneTapStartsAFriendlyAgainstARivalOfAboutYourStrength) {
  click("Play");
  EXPECT_EQ(game().setup.players[1].bot, "chipmunk");
  EXPECT_EQ(game().setup.terms.kind, GameKind::friendly);
  const auto offered_after = [&](const std::string& level, bool won) {
    update_statistics(app().services().storage, app().services().notices, [&](Statistics& stored) {
      for (int more = 0; more < 4; ++more)
        stored.games.push_back({.game = stored.games.size() + 1,
                                .won = won,
                                .against = {{kGuest, level}},
                                .order = static_cast<int>(stored.games.size())});
    });
    restart();
    click("Play");
    return find_rival(game().setup.players[1].bot) - rivals().data();
  };
  const auto raised = offered_after("chipmunk", true);
  EXPECT_THAT(raised, testing::AllOf(testing::Ge(1), testing::Le(4)));
  EXPECT_LT(offered_after("goose", false), raised);
}

TEST_F(ScreenTest, AChosenBotAndTheSlidersAreAtMostThreeTapsAway) {
  for (const char* label : {"Practice", "Pick a rival", "Fox"}) click(label);
  EXPECT_EQ(game().setup.players[1].bot, "fox");
  EXPECT_TRUE(shows("Hint"));
  restart();
  for (const char* label : {"Practice", "Debug panel"}) click(label);
  EXPECT_TRUE(shows("Error lab"));
}

TEST_F(ScreenTest, ARivalKeepsItsCharacterThroughAReloadAndARematch) {
  for (const char* label : {"Practice", "Pick a rival", "Otter"}) click(label);
  restart();
  click("Continue");
  EXPECT_THAT(words(), testing::AllOf(HasSubstr("Otter"), testing::Not(HasSubstr("bot"))));
  const Controller again = rematch_of(game().setup).players[1];
  EXPECT_EQ(bot_of(again).thinking, find_rival("otter")->bot().thinking);
  EXPECT_EQ(again.hand, find_rival("otter")->bot().hand);
}

TEST_F(ScreenTest, FourPeopleSitDownInThreeClicksAndAreRemembered) {
  for (const char* label : {"Friends here", "4 people", "Start"}) click(label);
  EXPECT_TRUE(std::ranges::all_of(game().setup.players, &Controller::is_person));
  for (const char* way_in : {"Friends here", "More"}) {
    restart();
    for (const char* label : {way_in, "Start"}) click(label);
    EXPECT_EQ(game().setup.format.mode, Mode::doubles);
    EXPECT_TRUE(game().setup.players[3].is_person());
  }
  restart();
  for (const char* label : {"More", "1 person", "Start"}) click(label);
  EXPECT_EQ(game().setup.format.mode, Mode::singles);
}

TEST_F(ScreenTest, FriendsHerePlaysTheUsualGameWhateverWasPlayedLast) {
  for (const char* label : {"More", "Mode", "Four", "Board", "Waxed", "Start"}) click(label);
  restart();
  for (const char* label : {"Friends here", "Start"}) click(label);
  EXPECT_EQ(game().setup.format, usual_format(Mode::singles));
  EXPECT_EQ(game().setup.material, material_of(kUsualBoard));
  EXPECT_TRUE(game().setup.players[1].is_person());
}

TEST_F(ScreenTest, OneWhoKeepsMissingIsOfferedAGentlerSwayAndANewWayAppliesAtOnce) {
  app().services().roster.change(kFirstProfile,
                                 [](Profile& profile) { profile.recent.timings.assign(12, -0.6); });
  open(Game(skill_setup(Release::timed)));
  keys("Escape");
  click("Try a gentler beat");
  EXPECT_EQ(footing_in(game(), 0), Footing::gentle);
  keys("Escape");
  click("Settings");
  click_at(rect_of("Way to shoot").at(0.95, 0.5));
  keys("Escape Escape");
  EXPECT_EQ(game().setup.players[0].technique.release, Release::flick);
}

TEST_F(ScreenTest, WithNoTimingANewAccuracyAppliesAtOnce) {
  app().settings().release = Release::dice;
  for (const char* label : {"Play", "Menu"}) click(label);
  app().settings().hand = {};
  keys("Escape");
  EXPECT_EQ(game().setup.players[0].hand, Hand{});
}

TEST_F(ScreenTest, AGuestKeepsTheirSteadinessThroughANewAccuracy) {
  Settings& settings = app().settings();
  settings.release = Release::dice;
  const Profile guest{.steadiness = Steadiness::gentle};
  open(Game(usual_setup(Mode::singles, controller_of(guest, settings))));
  click("Menu");
  settings.hand = scaled_hand(settings.hand, 2);
  keys("Escape");
  EXPECT_EQ(game().setup.players[0].hand, controller_of(guest, settings).hand);
}

TEST_F(ScreenTest, AWholeGameByKeyboardAlone) {
  play_whole_game([&] { keys("Down"); }, [&] { keys("Left"); }, [&] { keys("space"); });
}

TEST_F(ScreenTest, APhoneSizedGameIsSetUpFromListsAndShotFromBelowTheBoard) {
  resize({360, 640});
  const auto tap = [&](std::string_view label) {
    const Vec2 point = rect_of(label).centre();
    touch(Touch::press, point);
    touch(Touch::release, point);
    frames();
  };
  for (const char* label : {"More", "Mode", "Three", "Start"}) tap(label);
  EXPECT_EQ(game().setup.format.mode, Mode::three);
  const Vec2 below = camera().outline().at(0.5, 1) + Vec2(0, 20);
  touch(Touch::press, below, 0);
  touch(Touch::move, below + Vec2(0, 90), 100);
  touch(Touch::release, below + Vec2(0, 90), 300);
  EXPECT_NEAR(bearing(game().tree.turn(1).intended), 90, 0.01);
}

TEST_F(ScreenTest, TheTableAndItsMenuOfferLittle) {
  const auto ids = [&] {
    std::vector<std::string> all;
    for (const Widgets::Placed& each : app().widgets().placed()) all.push_back(each.id);
    return all;
  };
  open(Game(skill_setup(Release::timed)));
  EXPECT_THAT(ids(), testing::UnorderedElementsAre("Hint", "Undo", "Menu"));
  click("Menu");
  EXPECT_LE(ids().size(), 7);
  app().services().roster.change(kFirstProfile,
                                 [](Profile& profile) { profile.recent.timings.assign(12, 0.1); });
  open(Game(tour_setup(rivals()[0], app().services().person())));
  EXPECT_THAT(ids(), testing::ElementsAre("Menu"));
  click("Menu");
  EXPECT_EQ(ids().size(), 7);
}

TEST_F(ScreenTest, NoFiguresAreShownUntilTheyAreAskedFor) {
  start_game();
  work(10);
  EXPECT_THAT(words(), testing::Not(testing::AnyOf(HasSubstr("%"), HasSubstr("m/s"))));
  keys("h");
  run_until([&] { return presenter().controls().hints().shot().has_value(); });
  work(10);
  EXPECT_THAT(words(), testing::AllOf(HasSubstr("%"), HasSubstr("m/s")));
}

TEST_F(ScreenTest, ALowPhoneSaysHowToShootAndKeepsTheWordsOfYourShot) {
  resize({360, 560});
  open(Game(skill_setup(Release::timed)));
  const Vec2 below = camera().outline().at(0.5, 1) + Vec2(0, 20);
  touch(Touch::press, below, 0);
  touch(Touch::release, below, 50);
  EXPECT_THAT(words(), testing::ContainsRegex("[Pp]ull"));
  touch(Touch::press, below, 1000);
  touch(Touch::move, below + Vec2(0, 40), 1100);
  frames(30);
  EXPECT_THAT(words(), HasSubstr("ring"));
  touch(Touch::release, below + Vec2(0, 40), 1700);
  while (presenter().phase() != Kind::placing) work(1);
  const std::string ruling = presenter().announcements().at(0).words;
  while (presenter().aiming() == nullptr) {
    ASSERT_THAT(words(), HasSubstr(ruling));
    frame(0.1);
  }
}

TEST_F(ScreenTest, ATwentyIsCheeredBeforeTheLastShotIsCalled) {
  Position position = opening_position(Mode::singles);
  position.left = {1, 1};
  start_game(position, false);
  shoot({0, 0}, 875);
  while (presenter().aiming() == nullptr) frame(0.05);
  frame(0.2);
  EXPECT_THAT(words(), HasSubstr("Twenty!"));
  for (int step = 0; step < 8; ++step) frame(0.25);
  EXPECT_THAT(words(), HasSubstr("Last shot, to tie"));
}

TEST_F(ScreenTest, OnAPhoneTheLastShotIsCalledUnderTheBoard) {
  resize({360, 640});
  Position position = position_with({{{0, 250}, 1}});
  position.left = {1, 0};
  start_game(position);
  const auto& texts = app().canvas().written();
  const auto called = std::ranges::find_if(
      texts, [](const WrittenText& text) { return text.text.starts_with("Last shot"); });
  ASSERT_NE(called, texts.end());
  EXPECT_GT(called->rect.y, camera().outline().bottom());
}

}  // namespace

}  // namespace crokinole
