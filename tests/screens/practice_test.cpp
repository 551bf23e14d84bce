#include <fmt/format.h>

#include "game/position_code.hpp"
#include "physics/boards.hpp"
#include "src/career/practice/drill_sets.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/screens/screen_test.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;
using Kind = Phase::Kind;

TEST_F(ScreenTest, ASetOfADrillCountsOnlyFirstTriesAndIsRemembered) {
  app().settings().hand = {};
  app().settings().release = Release::dice;
  click("Practice");
  click("Drills");
  click("The open 20");
  for (const MmPerSecond speed : {500, 875}) {
    if (shows("Try again")) click("Try again");
    shoot({0, 0}, speed);
    run_until([&] { return shows("Try again"); });
  }
  for (int shot = 2; shot <= kSetSize; ++shot) {
    click(shot == 10 ? "Skip" : "Next");
    if (shot == 10) click("Count a miss");
    run_until([&] { return words().find(fmt::format("· {} of 10", shot)) != std::string::npos; });
    if (shot == 9) continue;
    if (shot == 8) {
      keys("h");
      click("Show the answer");
    }
    if (shot == 6) {
      // Leaving while a miss is still sliding does not take it back.
      shoot({0, 0}, 500);
      EXPECT_EQ(presenter().phase(), Kind::watching);
      keys("Escape");
      restart();
      for (const char* label : {"Practice", "Drills", "The open 20"}) click(label);
      run_until([&] { return words().find("· 7 of 10 · 4 made") != std::string::npos; });
      run_until([&] { return words().find("the best shot works") != std::string::npos; });
      ++shot;
    }
    shoot({0, 0}, 875);
    run_until([&] { return shows("Try again"); });
  }
  Notices none;
  // The first and sixth were missed, the eighth shown and the ninth skipped.
  EXPECT_THAT(sets_made(load_statistics(app().services().storage, none), {.record = "The open 20"},
                        Footing::exact),
              testing::ElementsAre(6));
}

TEST_F(ScreenTest, SkippingAPuzzleIsFreeAndSeeingItsAnswerUsesTheTry) {
  for (const char* label : {"Practice", "Daily puzzle", "Skip", "Daily puzzle"}) click(label);
  keys("period");
  for (const char* label : {"Daily puzzle", "Show me"}) click(label);
  EXPECT_THAT(words(), HasSubstr("counts as missed"));
  for (const char* label : {"Cancel", "Leave"}) click(label);
  EXPECT_THAT(words(), testing::Not(HasSubstr("Missed")));
  for (const char* label : {"Daily puzzle", "Show me", "Show the answer"}) click(label);
  run_until([&] { return shows("Hold to shoot"); });
  click("Leave");
  EXPECT_THAT(words(), HasSubstr("Missed"));
}

TEST_F(ScreenTest, TheFreeTablePlacesDragsAndRemovesDiscs) {
  click("Practice");
  click("Free table");
  const Vec2 middle = on_canvas({0, 0});
  click_at(middle + Vec2(180, 0));
  click_at(middle + Vec2(-140, 0));
  right_click();
  move_to(middle + Vec2(180, 0));
  mouse_down();
  move_to(middle + Vec2(180, 120));
  mouse_up();
  click_at(rect_of("Blue 20s").at(0.95, 0.5));
  click("Play on against a bot");
  const Position& position = game().match().position;
  ASSERT_EQ(position.discs.size(), 1);
  EXPECT_LT(position.discs[0].at.y, -100);
  EXPECT_EQ(position.twenties[1], 1);
}

TEST_F(ScreenTest, TheFreeTableSetsUpAnEndingOfFourDiscsInEightClicks) {
  for (const char* label : {"Practice", "Free table"}) click(label);
  for (const Vec2 at : {Vec2(60, 0), {-60, 0}, {0, 150}, {0, -150}, {60, 0}, {0, 150}})
    click_at(on_canvas(at));
  for (const char* label : {"Shots left", "3", "Ask the advisor"}) click(label);
  const Position& position = game().match().position;
  EXPECT_EQ(round_points(position), (Scores{25, 25}));
  EXPECT_EQ(position.left, (PerPlayer<int>{2, 1}));
}

TEST_F(ScreenTest, TheFreeTableUsesAnyBoardAndAHandFromARealRate) {
  app().settings().my_board = BoardMeasures{.slide_time = 0.8};
  for (const char* label : {"Practice", "Free table", "Shoot"}) click(label);
  EXPECT_EQ(game().setup.material, matched_board(*app().settings().my_board));
  for (const char* label : {"Menu", "End this try", "Board and player…", "Board", "Waxed",
                            "My open 20s", "30%", "Done", "Ask the advisor"})
    click(label);
  const Controller& who = game().setup.players[0];
  EXPECT_EQ(game().setup.material, material_of(Board::waxed));
  EXPECT_EQ(who.technique.release, Release::dice);
  EXPECT_NEAR(open_twenty_rate(who.hand, game().setup.material), 0.3, 0.01);
  restart();
  EXPECT_NEAR(app().settings().my_twenty_rate, 0.3, 1e-9);
}

}  // namespace

}  // namespace crokinole
