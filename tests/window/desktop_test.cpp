#include <fmt/format.h>

#include "game/position_code.hpp"
#include "physics/slide.hpp"
#include "src/platform/child_process.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/support/games.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;

TEST_F(WindowTest, SaveByNameThenOpenByDroppingTheFile) {
  start_game();
  keys("space Return ctrl+s");
  xdotool("type --delay 30 '../my %s game'");

  keys("Return");
  const Path path = app().services().storage.place_of(named_save("../my %s game"));
  const Game saved = open_game(path);

  restart();
  const auto drop = [&](const Path& file) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}};
    SDL_PushEvent(&event);
    frames();
  };
  drop(fixture("rulings.jsonl"));
  EXPECT_THAT(notices(), HasSubstr("rulings.jsonl: malformed JSON"));
  drop(fixture("hole-3d.csv"));
  EXPECT_THAT(notices(), HasSubstr("hole-3d.csv: it is not one of this game's files"));
  drop(path);
  EXPECT_EQ(game().tree.turn(1), saved.tree.turn(1));

  // Also in the very frame that opens the menu.
  start_game();
  for (const std::uint32_t type : {SDL_KEYDOWN, SDL_KEYUP}) {
    SDL_Event escape{.key = {.type = type, .keysym = {SDL_SCANCODE_ESCAPE, SDLK_ESCAPE}}};
    SDL_PushEvent(&escape);
  }
  drop(path);
  wait_for_screen("game");
  EXPECT_EQ(game().tree.turn(1), saved.tree.turn(1));
}

TEST_F(WindowTest, APositionGoesThroughTheClipboard) {
  const Position position = position_with({{{150, -100}, 1}, {{-30, 40}, 2}}, Mode::three);
  start_game(position);
  keys("ctrl+c");
  start_game();
  keys("ctrl+v");
  EXPECT_EQ(game().match().position, position);
  SDL_SetClipboardText((position_code(position) + "7").c_str());
  keys("ctrl+v");
  EXPECT_THAT(notices(), HasSubstr("mistyped"));
}

TEST_F(WindowTest, AnIdleWindowWakesThoughSdlHasLeftItsMarkerInTheQueue) {
  app().settings().reduced_motion = true;
  paint(Painting::always);
  while (frame(1)) {
  }
  // As SDL 2.0.20 does in SDL_PollEvent(nullptr), and later ones when a frame stops reading early.
  SDL_Event marker{.type = 0x7f00};
  SDL_PeepEvents(&marker, 1, SDL_ADDEVENT, 0, 0);
  ASSERT_EQ(std::system("(sleep 0.2; xdotool key Down) &"), 0);
  wait_for_input(kNever);
  EXPECT_TRUE(SDL_HasEvents(SDL_FIRSTEVENT, SDL_MULTIGESTURE));
}

TEST(Windows, FitTheScreenThatTheyOpenOn) {
  for (const PixelSize screen : {PixelSize{360, 640}, {640, 360}, {800, 480}, {300, 200}}) {
    ChildProcess server(
        fmt::format("exec Xvfb -displayfd 1 -screen 0 {}x{}x24 -noreset -nolisten tcp 2>/dev/null",
                    screen.width, screen.height));
    SDL_setenv("DISPLAY", (":" + server.ask("", 60)).c_str(), 1);
    SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
    EXPECT_EQ(Window({1440, 900}).size(), screen);
  }
}

}  // namespace

}  // namespace crokinole
