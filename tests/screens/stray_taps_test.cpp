#include "src/screens/screens.hpp"
#include "tests/screens/screen_test.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

class StrayTaps : public ScreenTest {
 protected:
  void reach_the_end_of_a_game() {
    Position position = position_with({{{60, 140}, 0}});
    position.left = {1, 0};
    GameSetup setup = exact_setup(position);
    setup.format.rounds = 1;
    open(Game(setup));
    shoot({0, 0}, 875);
    while (app().top().name() != "game-end") frame(0.1);
    frames(2);
  }
};

TEST_F(StrayTaps, OneThatWasMeantToSkipTheTallyStartsNoRematch) {
  resize({360, 640});
  reach_the_end_of_a_game();
  const Vec2 rematch = rect_of("Rematch").centre();
  for (int tap = 0; tap < 5; ++tap) {
    click_at(rematch);
    ASSERT_EQ(app().top().name(), "game-end");
    frame(0.5);
  }
  frame(0.5);
  click_at(rematch);
  EXPECT_EQ(app().top().name(), "game");
}

TEST_F(StrayTaps, TheSecondOfAPairDoesNotAnswerAQuestion) {
  bool agreed = false;
  const Question question{"Remove?", "For good.", msg("Remove"), [&] { agreed = true; }};
  app().push(question_screen(app().services(), question));
  frames();
  const Vec2 place = rect_of("Remove").centre();
  keys("Escape");
  click_at(place);
  app().push(question_screen(app().services(), question));
  frames(2);
  click_at(place + Vec2(6, 4));
  EXPECT_FALSE(agreed);
  frame(0.5);
  click_at(place);
  EXPECT_TRUE(agreed);
}

TEST_F(StrayTaps, ASettingStaysUnderThePointerAsItChanges) {
  click("Settings");
  const Rect before = rect_of("Way to shoot");
  for (const Release next : {Release::flick, Release::dice, Release::timed}) {
    click_at(before.at(0.95, 0.5));
    EXPECT_EQ(app().settings().release, next);
    EXPECT_EQ(rect_of("Way to shoot"), before);
  }
}

TEST_F(StrayTaps, UndoStaysWhereItIs) {
  start_game();
  shoot({0, 0}, 875);
  wait_for(Phase::Kind::aiming);
  const Rect hint = rect_of("Hint");
  click("Undo");
  EXPECT_EQ(rect_of("Hint"), hint);
  for (const char* label : {"Menu", "Tools", "Redo"}) click(label);
  EXPECT_EQ(game().cursor, 1);
}

TEST_F(StrayTaps, ANoticeLeavesTheWinnerInView) {
  resize({360, 640});
  reach_the_end_of_a_game();
  app().services().go.tell("Saved.");
  frames(2);
  const auto& texts = app().canvas().written();
  const auto winner = std::ranges::find(texts, "You win", &WrittenText::text);
  ASSERT_NE(winner, texts.end());
  EXPECT_FALSE(app().notices().cards().at(0).meets(winner->rect));
}

}  // namespace

}  // namespace crokinole
