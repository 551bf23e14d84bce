#include <gmock/gmock.h>

#include "src/screens/screens.hpp"
#include "src/server/server.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/screens/screen_test.hpp"
#include "tests/support/games.hpp"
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
  for (const char* label : {"Room", "Claim the game", "Claim it"}) click(label);
  run_until([&] { return shows("Title screen"); });
  click("Title screen");
  restart();
  resize({360, 640});
  click("Games");
  run_until([&] { return words().find("Claimed by") != std::string::npos; });
  Storage& storage = app().services().storage;
  const StoredName file = games_by_last_play(storage).at(0);
  click(file.file);
  click("Open a copy");
  EXPECT_TRUE(game().assisted);
  keys("space");
  EXPECT_EQ(game().tree.size(), 3);
  restart();
  const Game kept = open_game(app().services().storage, file);
  EXPECT_EQ(kept.claimed, 0);
  EXPECT_EQ(kept.tree.size(), 2);
}

/// A second person, on another device.
struct Guest {
  explicit Guest(const Invitation& room)
      : stay(online.enter({.room = room, .people = {{.name = "Bo"}}}, {})) {}

  Home home;
  SessionOpener online{*home.storage, home.notices};
  std::shared_ptr<OnlineSession> stay;
};

class WithAGuest : public ScreenTest {
 protected:
  void invite(const std::string& how) {
    app().settings().server = server.room("").server.text();
    click("Online");
    click(how);
    run_until([&] { return shows("Change the game…"); });
    room = app().services().online.session()->client().join_options().room;
  }
  void until(const std::function<bool()>& done) {
    run_until([&] { return !guest.value().online.update() && done(); });
  }
  void until_screen(std::string_view name) {
    until([&] { return app().top().name() == name; });
  }

  Served server;
  Invitation room;
  std::optional<Guest> guest;
};

TEST_F(WithAGuest, PlayWaitsWhileTheHostChangesTheGameAndTheLobbyComesBackAfterIt) {
  invite("Invite friends");
  EXPECT_THAT(words(), testing::HasSubstr("4 rounds · 8 discs each"));
  click("Change the game…");
  run_until([&] { return app().services().online.session()->view().held; });
  guest.emplace(room);
  until([&] { return guest->stay->live(); });
  EXPECT_EQ(guest->stay->view().stage, RoomStage::lobby);
  for (const char* label : {"Length", "1 round", "Done"}) click(label);
  until_screen("game");
  EXPECT_EQ(game().setup.format.rounds, 1);

  for (const char* label : {"Menu", "Resign", "Resign"}) click(label);
  until_screen("room");
  EXPECT_THAT(words(), testing::HasSubstr("resigned. Bo wins"));
  EXPECT_FALSE(app().services().records.statistics().games.at(0).won);
  click("Back to the lobby");
  until_screen("lobby");
  click("Start");
  until_screen("game");
  for (const char* label : {"Menu", "Resign", "Resign"}) click(label);
  until_screen("room");
  server.stop();
  until([&] { return words().find("No connection") != std::string::npos; });
  EXPECT_THAT(words(), testing::Not(testing::HasSubstr("Connected")));
}

TEST_F(WithAGuest, TheTitleCountsASlowGameThatHasBegunSinceItsHostLeft) {
  invite("Start a slow game");
  click("Title screen");
  guest.emplace(room);
  until([&] { return guest->stay->live(); });
  guest.reset();
  restart();
  run_until([&] { return words().find("Online (1)") != std::string::npos; });
  click("Online");
  EXPECT_THAT(words(),
              testing::AllOf(testing::HasSubstr("Your move"), testing::HasSubstr("3 days left")));
  click(room.link());
  wait_for_screen("game");
  wait_for(Phase::Kind::aiming);
  keys("space");
  run_until([&] { return shows("Title screen"); });
  click("Title screen");
  EXPECT_THAT(words(), testing::Not(testing::HasSubstr("Online (")));
}

TEST_F(Rooms, AHostWithATunnelGetsLinksToItsPublicAddress) {
  app().settings().public_address = "tunnel.example.org";
  for (const char* label : {"Online", "Invite friends"}) click(label);
  run_until([&] { return shows("Copy link"); });
  EXPECT_THAT(words(), testing::HasSubstr("firewall"));
  click("Copy link");
  EXPECT_THAT(app().services().shell.clipboard().value(),
              testing::StartsWith("https://tunnel.example.org/#room="));
}

TEST_F(Rooms, ARematchOfAPastOnlineGameAsksFirst) {
  Game past = play_out(bot_setup({.discs_each = 1, .rounds = 1}, "random", 1));
  past.setup.terms.kind = GameKind::online;
  open(past);
  wait_for_screen("game-end");
  click("Rematch");
  EXPECT_THAT(words(), testing::HasSubstr("was played online"));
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
  Guest guest(server.room("AAAAAAAA"));
  run_until([&] { return !guest.online.update() && app().top().name() == "game"; });
  wait_for(Phase::Kind::aiming);
  keys("Escape");
  click("Tools");
  click("Review the game");
  run_until([&] { return app().top().name() == "review" && app().top().camera(); });
  for (int step = 0; step < 10; ++step) frame(0.25);
  const Vec2 own_edge = on_canvas(seat_direction(Seat::west) * kOuterLine);
  EXPECT_GT(own_edge.y, on_canvas({0, 0}).y + 100);
}

}  // namespace

}  // namespace crokinole
