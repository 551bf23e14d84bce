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
  paint(Painting::never);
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
  EXPECT_TRUE(app().services().online.visit()->live());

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

TEST_F(Hosted, AClaimedGameStaysOverAndOpensOnlyAsACopy) {
  resize({360, 640});
  const Served server({"--grace", "1"});
  ASSERT_EQ(server.ask("PUT /rooms/AAAAAAAA", R"({"players": ["human", "human"]})").status, 201);
  app().follow_link(server.room("AAAAAAAA").link());
  wait_for_screen("join");
  click("Play");
  run_until([&] { return app().services().online.visit()->live(); });
  {
    Home elsewhere;
    SessionOpener friends(*elsewhere.storage, elsewhere.notices);
    const auto stay =
        friends.enter({.room = server.room("AAAAAAAA"), .people = {{.name = "Bo"}}}, {});
    run_until([&] { return !friends.update() && app().top().name() == "game"; });
    wait_for(Phase::Kind::aiming);
    for (const char* label : {"Menu", "Leave for the title screen"}) click(label);
    EXPECT_THAT(words(), testing::HasSubstr("or claim the game"));
    screenshot("leaving");
    for (const char* label : {"Cancel", "Resume"}) click(label);
    keys("space");
  }
  run_until([&] { return words().find("Bo has gone") != std::string::npos && notices().empty(); });
  screenshot("gone");
  for (const char* label : {"Room", "Claim the game"}) click(label);
  run_until([&] { return shows("Title screen"); });
  click("Title screen");
  restart();
  resize({360, 640});
  screenshot("last-game");
  click("Past games");
  run_until([&] { return words().find("Claimed by") != std::string::npos; });
  for (const char* label : {"Back", "Last game"}) click(label);
  screenshot("claimed");
  Storage& storage = app().services().storage;
  const StoredName file = games_by_last_play(storage).at(0);
  click("Open a copy");
  EXPECT_TRUE(game().assisted);
  keys("space");
  EXPECT_EQ(game().tree.size(), 3);
  restart();
  const Game kept = open_game(app().services().storage, file);
  EXPECT_EQ(kept.claimed, 0);
  EXPECT_EQ(kept.tree.size(), 2);
}

TEST_F(Hosted, AReviewFromAboveFacesThePlayersOwnSeat) {
  paint(Painting::never);
  app().settings().view = View::top;
  const Served server;
  ASSERT_EQ(server
                .ask("PUT /rooms/AAAAAAAA",
                     R"({"players": ["novice", "human", "human"], "coaching": true})")
                .status,
            201);
  app().follow_link(server.room("AAAAAAAA").link());
  wait_for_screen("join");
  click("Play");
  run_until([&] { return app().services().online.visit()->live(); });
  // A second person, on another device.
  Home elsewhere;
  SessionOpener friends(*elsewhere.storage, elsewhere.notices);
  const auto stay =
      friends.enter({.room = server.room("AAAAAAAA"), .people = {{.name = "Bo"}}}, {});
  run_until([&] { return !friends.update() && app().top().name() == "game"; });
  wait_for(Phase::Kind::aiming);
  keys("Escape");
  click("Review the game");
  run_until([&] { return app().top().name() == "review" && app().top().camera(); });
  for (int step = 0; step < 10; ++step) frame(0.25);
  const Vec2 own_edge = on_canvas(seat_direction(Seat::west) * kOuterLine);
  EXPECT_GT(own_edge.y, on_canvas({0, 0}).y + 100);
}

}  // namespace

}  // namespace crokinole
