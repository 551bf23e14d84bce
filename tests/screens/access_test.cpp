#include "src/room/setups.hpp"
#include "tests/screens/screen_test.hpp"

namespace crokinole {

namespace {

using testing::Contains;
using testing::HasSubstr;

class WithoutSight : public ScreenTest {
 protected:
  void SetUp() override {
    ScreenTest::SetUp();
    app().settings().screen_reader = true;
  }
  [[nodiscard]] std::vector<std::string> news() const {
    const Page page = app().page();
    std::vector<std::string> said(page.news().begin(), page.news().end());
    said.push_back(page.answer());
    return said;
  }
  void shoot_by_steps() {
    click("Shoot");
    for (int step = 0; step < 10; ++step) frame(0.1);
    if (presenter().aiming() != nullptr) click("Shoot");
  }
};

TEST_F(WithoutSight, TheLessonHasNoPlacingAndSaysEachTaskAndVerdict) {
  click("Take the lesson");
  EXPECT_THAT(words(), HasSubstr("1 of 5"));
  EXPECT_THAT(news(), Contains(testing::StartsWith("Make the shot. Go for the hole.")));
  shoot_by_steps();
  run_until([&] { return shows("Try again"); });
  EXPECT_THAT(news(), Contains(testing::ContainsRegex("^(Well done|Not this time)")));
}

TEST_F(WithoutSight, TheShotThatIsPlayedIsTheOneThatWasDescribed) {
  start_game();
  click("Weight");
  const Shot described = presenter().aiming()->shot();
  line_up(shot_towards(start_at(Seat::south, to_radians(30)), {0, 0}, 1500));
  click("Shoot");
  const Aiming* holding = presenter().aiming();
  EXPECT_EQ(holding ? holding->shot().start : game().tree.turn(game().cursor).intended.start,
            described.start);
}

TEST_F(WithoutSight, TheWinnerIsAnnounced) {
  Position last = opening_position(Mode::singles);
  last.left = {1, 0};
  Game short_game(setup_from(last, {}));
  short_game.setup.format.rounds = 1;
  short_game.setup.format.tie_break = TieBreak::draw;
  open(Game(short_game.setup));
  run_until([&] { return shows("Weight"); });
  shoot_by_steps();
  wait_for_screen("game-end");
  EXPECT_THAT(news(), Contains(testing::ContainsRegex("win|draw")));
}

TEST_F(ScreenTest, OneSwitchLeavesAFieldOnceTheTypingPauses) {
  click("Online");
  click("Your name");
  app().settings().scan_time = 1;
  const auto wait = [this](int seconds) {
    for (int step = 0; step < 10 * seconds; ++step) frame(0.1);
  };
  for (const char* letter : {"A", "n", "n"}) {
    type(letter);
    wait(5);
  }
  ASSERT_TRUE(app().widgets().typing());
  type(" ");
  wait(5);
  EXPECT_FALSE(app().widgets().typing());
}

}  // namespace

}  // namespace crokinole
