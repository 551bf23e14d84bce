#include <SDL.h>
#include <gmock/gmock.h>

#include "src/screens/screens.hpp"
#include "src/server/server.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/support/served.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

using Hosted = WindowTest;

TEST_F(Hosted, AGameStopsWithTheWindowAndContinueBringsItBack) {
  click("Online");
  click("Invite friends");
  run_until([&] { return shows("Change the game…"); });
  EXPECT_THAT(words(), testing::HasSubstr("This computer is the server"));
  click("Change the game…");
  click("North");
  click("Novice bot");
  click("Done");
  wait_for_screen("game");
  keys("h F1");
  EXPECT_THAT(notices(), testing::HasSubstr("A hint is not allowed in this room"));
  keys("space");
  run_until([&] { return game().tree.size() == 3; });
  const GameTree played = game().tree;

  const std::uint16_t port = app().services().shell.hosting().value().address.port;
  for (const char* label : {"Menu", "Leave for the title screen", "Quit"}) click(label);
  EXPECT_TRUE(app().running());
  EXPECT_THAT(words(), testing::HasSubstr("the others must wait"));
  screenshot("quitting");
  restart();
  EXPECT_FALSE(app().services().shell.hosting());
  // Another test may have taken the usual port meanwhile.
  EXPECT_TRUE(port == kUsualPort || !dial_loopback(port).is_open());
  click("Continue");
  wait_for_screen("game");
  EXPECT_EQ(game().tree, played);
  EXPECT_TRUE(app().services().online.session()->live());

  // An address that is set aside for examples. It is offered, and never taken.
  SDL_setenv("CROKINOLE_HOST", "203.0.113.5", 1);
  restart();
  for (const char* label : {"Online", "Invite friends"}) click(label);
  EXPECT_THAT(words(), testing::HasSubstr("203.0.113.5, is not on a home network"));
  screenshot("public-address");
  for (const char* label : {"Cancel", "Back", "Continue"}) click(label);
  EXPECT_FALSE(app().services().shell.hosting());
  resize({360, 640});
  screenshot("public-address-phone");
  click("Only on this computer");
  wait_for_screen("game");
  EXPECT_EQ(app().services().shell.hosting().value().address.host, "127.0.0.1");
  EXPECT_EQ(game().tree, played);
}

TEST_F(Hosted, AHostStaysAwake) {
  click("Online");
  EXPECT_TRUE(SDL_IsScreenSaverEnabled());
  click("Invite friends");
  wait_for_screen("lobby");
  EXPECT_FALSE(SDL_IsScreenSaverEnabled());
}

}  // namespace

}  // namespace crokinole
