#include <epoxy/gl.h>
#include <fmt/core.h>

#include "ai/scenes.hpp"
#include "src/app/screens.hpp"
#include "src/app/setups.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;

struct Display {
  PixelSize size;
  double interface_scale;
};

std::ostream& operator<<(std::ostream& out, const Display& display) {
  return out << display.size.width << "x" << display.size.height;
}

/// Visits every screen and state. With CROKINOLE_SCREENSHOTS set, it leaves a picture of each.
class Screens : public WindowTest, public testing::WithParamInterface<Display> {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    app().settings().interface_scale = GetParam().interface_scale;
    SDL_SetWindowPosition(SDL_GL_GetCurrentWindow(), 0, 0);
    app().window().resize(GetParam().size);
    run_until([&] { return app().canvas().pixels() == GetParam().size; });
    move_to({4, 4});
  }

  /// Every control is inside the window, and none lies on another.
  void look(const std::string& name) {
    frames(2);
    screenshot(fmt::format("{}-{}", GetParam().size.width, name));
    const std::vector<Widgets::Item>& items = app().widgets().drawn();
    for (const auto& [label, rect] : items) {
      const Rect inner = rect.inset(1, 1);
      if (shows("Debug panel") && rect_of("Debug panel").holds(inner.at(0, 0))) continue;
      EXPECT_TRUE(app().canvas().bounds().holds(inner.at(0, 0)) &&
                  app().canvas().bounds().holds(inner.at(1, 1)))
          << name << ": " << label;
      const auto meets = [&](const Widgets::Item& other) {
        return other.rect.x < inner.right() && other.rect.right() > inner.x &&
               other.rect.y < inner.bottom() && other.rect.bottom() > inner.y;
      };
      EXPECT_LE(std::ranges::count_if(items, meets), 1) << name << ": " << label;
    }
  }

  void visit(const std::string& button, const std::string& name) {
    click(button);
    look(name);
  }
};

INSTANTIATE_TEST_SUITE_P(At, Screens,
                         testing::Values(Display{{960, 600}, 1.25}, Display{{1440, 900}, 1}),
                         [](const auto& info) { return std::to_string(info.param.size.width); });
// Slow on software OpenGL, so only scripts/screenshots asks for it.
INSTANTIATE_TEST_SUITE_P(DISABLED_At, Screens, testing::Values(Display{{3840, 2160}, 1}),
                         [](const auto&) { return "3840"; });

TEST_F(WindowTest, EverythingIsStillDrawnAfterEachResize) {
  for (const PixelSize size : {PixelSize{1300, 800}, {960, 600}, {1500, 940}, {1100, 700}}) {
    app().window().resize(size);
    run_until([&] { return app().canvas().pixels() == size; });
    const glm::ivec2 pixel = rect_of("New game").at(0.1, 0.5) * app().canvas().scale();
    std::array<float, 3> rgb{};
    // Software OpenGL leaves the last frame in the back buffer.
    glReadPixels(pixel.x, size.height - pixel.y, 1, 1, GL_RGB, GL_FLOAT, rgb.data());
    EXPECT_NEAR(rgb[0], kAccent.r, 0.05) << size.width;
    EXPECT_NEAR(rgb[2], kAccent.b, 0.15) << size.width;
  }
}

TEST_P(Screens, Menus) {
  look("title");
  click("New game");
  for (int mode = 0; mode < 4; ++mode) click("Mode");
  look("new-game");
  keys("Escape");
  visit("Settings", "settings");
  visit("Keys…", "keys");
  keys("Escape Escape");
  visit("How to play", "help-1");
  for (int page = 2; page <= 5; ++page) visit("Next", fmt::format("help-{}", page));
  keys("Escape");
  visit("Ladder", "ladder");
  keys("Escape");
  visit("Practice", "practice");
  click("Free table");
  for (int mode = 0; mode < 4; ++mode) click("Mode");
  look("free-table");
  keys("Escape");
  visit("First lesson", "lesson");
  keys("Escape");
  visit("Drills", "drills");
  click("A near takeout");
  run_until([&] { return shows("Show me"); });
  visit("Show me", "drill");
  keys("space");
  run_until([&] { return shows("Try again"); });
  look("drill-verdict");
}

TEST_P(Screens, FourWithLongNames) {
  Random random(5);
  GameSetup setup = setup_from(random_position(Mode::four, 14, random), kPersonHand);
  setup.start->twenties = {1, 0, 12, 3};
  setup.format.discs_each = kMostDiscsEach;
  setup.players[0].name = "Françoise-Éléonore d'Aubigné";
  setup.players[1].name = "Дмитрий %s ##1";
  setup.players[2].name = "Łukasz Żółć";
  setup.seed = 1;
  app().open(game_screen(Game(setup)));
  look("four");
  keys("h");
  run_until([&] { return !play().advice.empty(); });
  look("hint");
  keys("period");
  wait_for(Kind::bot_turn);
  wait_for(Kind::aiming);
  keys("F1");
  look("debug-hands");
  visit("Table", "debug-table");
  click("Bot");
  for (const char* overlay :
       {"Sampled paths, best in red", "Obstructed paths", "Predicted (ring) and actual rest",
        "Intended (dashed) and executed shot"})
    click(overlay);
  look("debug-bot");
  for (const char* overlay : {"Sampled paths, best in red", "Obstructed paths", "Error lab",
                              "Cloud of results", "Value by aim"})
    click(overlay);
  frames(20);
  look("debug-lab");
  keys("F1 Escape");
  look("pause");
  visit("Save as…", "save");
}

TEST_P(Screens, TheEndOfAGame) {
  Position position = position_with({{{-150, 100}, 1}, {{60, 140}, 0}, {{200, -60}, 0}});
  position.left = {1, 0};
  GameSetup setup = setup_from(position, {});
  setup.format.rounds = 1;
  app().open(game_screen(Game(setup)));
  frames();
  pull({0, 0}, 700);
  look("pulling");
  xdotool("mouseup 1");
  run_until([&] { return play().announcement.has_value(); });
  look("foul");
  wait_for(Kind::tallying);
  run_until([&] { return play().shown.standing.score[0] > 0; });
  look("tally");
  wait_for_screen("game end");
  look("game-end");
  click("Review the game");
  run_until([&] { return shows("Try it again"); });
  look("review");
  visit("Show the answer", "review-answer");
  visit("Try it again", "review-retry");
  keys("Escape Escape Escape v");
  frames(50);
  look("replay");
  keys("Escape Escape");
  click("Title screen");
  visit("Past games", "past-games");
  keys("Escape");
  click("Practice");
  visit("Your statistics", "statistics");
}

TEST_P(Screens, ACloseLineCall) {
  start_game(position_with({{{0, -200}, 0}}, Mode::doubles));
  // The raised disc stops a hair inside the 15 line.
  Session session(game().setup);
  session.apply(command::Shoot{north_from(0, 650.5)});
  session.apply(command::GoTo{kRoot});
  app().open(game_screen(session.game()));
  keys("v");
  click("Retry this shot");
  keys("space");
  run_until([&] { return play().announcement.has_value(); });
  look("line-call");
  EXPECT_EQ(play().phase(), Kind::watching);
}

}  // namespace

}  // namespace crokinole
