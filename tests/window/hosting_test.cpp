#include <gmock/gmock.h>

#include "src/app/screens.hpp"
#include "src/server/server.hpp"
#include "tests/support/served.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

using Hosted = WindowTest;

TEST_F(Hosted, AGameStopsWithTheWindowAndContinueBringsItBack) {
  app().set_painting(false);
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
  restart();
  EXPECT_FALSE(app().services().shell.hosting());
  // Another test may have taken the usual port meanwhile.
  EXPECT_TRUE(port == kUsualPort || !dial_loopback(port).is_open());
  click("Continue");
  wait_for_screen("game");
  EXPECT_EQ(game().tree, played);
  EXPECT_TRUE(app().services().online.visit()->live());
}

TEST_F(Hosted, AReviewFromAboveFacesThePlayersOwnSeat) {
  app().set_painting(false);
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
  Online friends(*elsewhere.storage, elsewhere.notices);
  const auto stay =
      friends.enter({.room = server.room("AAAAAAAA"), .people = {{.name = "Bo"}}}, {});
  run_until([&] { return !friends.update() && app().top().name() == "game"; });
  wait_for(Phase::Kind::aiming);
  keys("Escape");
  click("Review the game");
  run_until([&] { return app().top().name() == "review" && app().top().camera(); });
  for (int frame = 0; frame < 10; ++frame) app().frame(0.25);
  const Vec2 own_edge = on_canvas(seat_direction(Seat::west) * kOuterLine);
  EXPECT_GT(own_edge.y, on_canvas({0, 0}).y + 100);
}

}  // namespace

}  // namespace crokinole
