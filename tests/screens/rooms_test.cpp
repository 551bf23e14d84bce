#include <gmock/gmock.h>

#include "src/screens/screens.hpp"
#include "src/server/server.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/screens/screen_test.hpp"
#include "tests/support/served.hpp"

namespace crokinole {

namespace {

using Rooms = ScreenTest;

TEST_F(Rooms, AClaimedGameStaysOverAndOpensOnlyAsACopy) {
  resize({360, 640});
  const Served server({"--grace", "1"});
  ASSERT_EQ(server.ask("PUT /rooms/AAAAAAAA", R"({"players": ["human", "human"]})").status, 201);
  app().follow_link(server.room("AAAAAAAA").link());
  wait_for_screen("join");
  click("Play");
  run_until([&] { return app().services().online.session()->live(); });
  {
    Home elsewhere;
    SessionOpener friends(*elsewhere.storage, elsewhere.notices);
    const auto stay =
        friends.enter({.room = server.room("AAAAAAAA"), .people = {{.name = "Bo"}}}, {});
    run_until([&] { return !friends.update() && app().top().name() == "game"; });
    wait_for(Phase::Kind::aiming);
    for (const char* label : {"Menu", "Leave for the title screen"}) click(label);
    EXPECT_THAT(words(), testing::HasSubstr("or claim the game"));
    for (const char* label : {"Cancel", "Resume"}) click(label);
    keys("space");
  }
  run_until([&] { return words().find("Bo has gone") != std::string::npos && notices().empty(); });
  for (const char* label : {"Room", "Claim the game"}) click(label);
  run_until([&] { return shows("Title screen"); });
  click("Title screen");
  restart();
  resize({360, 640});
  click("Past games");
  run_until([&] { return words().find("Claimed by") != std::string::npos; });
  for (const char* label : {"Back", "Last game"}) click(label);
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

TEST_F(Rooms, AReviewFromAboveFacesThePlayersOwnSeat) {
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
  run_until([&] { return app().services().online.session()->live(); });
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
