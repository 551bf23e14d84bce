#include <gmock/gmock.h>

#include <SQLiteCpp/Database.h>

#include "game/json_writer.hpp"
#include "game/record_parts.hpp"
#include "src/room/setups.hpp"
#include "src/server/tokens.hpp"
#include "tests/support/games.hpp"
#include "tests/support/online_world.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;
using testing::Not;

/// Two people who use only the messages of docs/server.md.
class Protocol : public testing::Test, protected OnlineWorld {
 protected:
  void seat_two(const std::string& more = "") {
    ASSERT_EQ(
        create(
            R"({"players": ["human", "human"], "rules": {"discs": 1, "rounds": 1, "tie_break": "draw"})" +
            more + "}"),
        "");
    ann = &dial();
    bo = &dial("test0ooo");
    joined = say(*ann, R"({"type": "join", "name": "Ann\n<b>%s'; DROP TABLE rooms"})").at(0);
    EXPECT_EQ(refusal_of(*ann, shot()), "not_started");
    EXPECT_EQ(say(*bo, R"({"type": "join", "name": "Bo"})").at(0).at("player"), 1);
    say(*ann, R"({"type": "ping"})");
  }
  std::string shot(bool released = false) { return write_request(next_shot(game(), released)); }

  Wire* ann = nullptr;
  Wire* bo = nullptr;
  Json joined;
};

TEST_F(Protocol, PlaysAGameAndShowsItsSeedOnlyAtTheEnd) {
  seat_two();
  EXPECT_EQ(joined.at("player"), 0);
  EXPECT_EQ(joined.at("game").at("seed"), "0");
  const Json first = say(*ann, shot()).at(0);
  EXPECT_EQ(first.at("turn"), turn_json(game().tree, 1));
  EXPECT_NE(first.at("turn").at("executed"), first.at("turn").at("intended"));
  EXPECT_FALSE(first.contains("seed"));
  EXPECT_EQ(game().setup.seed, 0);

  const std::vector<Json> heard = say(*bo, shot(true));
  EXPECT_EQ(heard.at(0), first);
  EXPECT_EQ(heard.at(1).at("turn").at("executed"), heard[1].at("turn").at("intended"));
  EXPECT_TRUE(game().match().standing.over);
  EXPECT_EQ(heard[1].at("seed"), std::to_string(game().setup.seed));
  EXPECT_NE(game().setup.seed, 0);
  EXPECT_EQ(game().setup.players[0].name, "Ann\n<b>%s'; DROP TABLE rooms");
  EXPECT_EQ(log, "");
}

TEST(RoomPlans, ReadAShootOutAsTheGameThatIsStoredBesideThemDoes) {
  for (const bool stops : {false, true}) {
    RoomPlan plan{usual_setup(Mode::singles, {})};
    plan.setup.format.tie_break = TieBreak::shoot_out;
    plan.setup.format.shoot_out_stops = stops;
    Json stored = json_of(plan);
    // Release 2.0 wrote the field only when it was true.
    if (!stops) {
      ASSERT_EQ(stored.at("rules").erase("shoot_out_stops"), 1);
    }
    EXPECT_EQ(read_room_plan(Document(one_line(stored)).root()).setup.format, plan.setup.format);
  }
}

TEST_F(Protocol, KeepsTokensToTheirOwnersAndStoresThemHashed) {
  seat_two();
  const std::string token = joined.at("token");
  say(*ann, shot());
  for (const Json& reply : say(dial(), R"({"type": "join", "name": "Cy", "watch": true})"))
    EXPECT_THAT(reply.dump(), Not(HasSubstr(token)));
  stop_server();
  const std::string stored = contents(folder / "rooms.sqlite3");
  EXPECT_THAT(stored, testing::AllOf(Not(HasSubstr(token)), HasSubstr(hash_of_token(token))));
}

TEST_F(Protocol, NobodyActsForAnotherSeat) {
  seat_two();
  Wire& watcher = dial();
  EXPECT_EQ(refusal_of(watcher, shot()), "not_joined");
  EXPECT_EQ(refusal_of(watcher, R"({"type": "join", "name": "Cy"})"), "full");
  EXPECT_EQ(refusal_of(watcher, R"({"type": "join", "token": "guess"})"), "bad_token");
  EXPECT_TRUE(say(watcher, R"({"type": "join", "watch": true})").at(0).at("player").is_null());
  EXPECT_EQ(refusal_of(watcher, shot()), "watching");
  EXPECT_EQ(refusal_of(*bo, shot()), "not_your_turn");
  EXPECT_EQ(refusal_of(*bo, R"({"type": "adjust", "player": 0})"), "not_your_seat");
  EXPECT_EQ(refusal_of(*bo, R"({"type": "replace", "player": 0, "bot": "club"})"), "not_gone");
  EXPECT_EQ(refusal_of(*bo, R"({"type": "claim"})"), "not_gone");
  EXPECT_EQ(refusal_of(*bo, R"({"type": "join", "name": "Again"})"), "already_joined");
  EXPECT_EQ(refusal_of(*ann, replaced(shot(true), R"("y":-304.8)", R"("y":0)")), "bad_shot");
  say(watcher, R"({"type": "ping"})");
  say(*bo, write_request(request::Play{command::Aim{next_aim(game())}}));
  EXPECT_THAT(watcher.to_client, testing::IsEmpty());
  EXPECT_EQ(game().tree.size(), 1);
}

TEST_F(Protocol, NamesWhatIsWrongAndGoesOn) {
  seat_two(R"(, "release": "dice")");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{", "bad_message"},
      {"[]", "bad_message"},
      {R"({"type": "dance"})", "unknown_type"},
      {R"({"type": "join", "protocol": 2})", "version"},
      {std::string(9, '[') + std::string(9, ']'), "too_deep"},
      {std::string(20'000, ' '), "too_large"},
      {replaced(shot(), R"("id":1)", R"("id":2)"), "wrong_turn"},
      {replaced(shot(), R"("y":-304.8)", R"("y":-100)"), "bad_shot"},
      {shot(true), "dice_only"},
      {R"({"type": "take_back", "to": 0})", "not_allowed"},
      {R"({"type": "assist"})", "not_allowed"},
      {R"({"type": "rematch"})", "playing"},
      {shot(), ""}};
  for (const auto& [text, code] : cases)
    EXPECT_EQ(refusal_of(*ann, text), code) << text.substr(0, 60);
  EXPECT_EQ(game().tree.size(), 2);
}

TEST_F(Protocol, ARefusalHasItsCodeItsEnglishAndWhatAClientNeedsToWordIt) {
  seat_two();
  EXPECT_EQ(say(*ann, replaced(shot(), R"("id":1)", R"("id":7)")).at(0).dump(),
            R"({"type":"error","code":"wrong_turn",)"
            R"("message":"the next turn is number 1, and follows number 0",)"
            R"("reason":"wrong_turn","arguments":{"next":1,"after":0},"about":"shoot"})");
  const Json refused = say(*ann, R"({"type": "assist"})").at(0);
  EXPECT_EQ(refused.at("code"), "not_allowed");
  EXPECT_EQ(refused.at("reason"), "not_allowed.coaching");
}

TEST_F(Protocol, MakesRoomsFromPlans) {
  EXPECT_EQ(create(R"({"players": ["human", "club:style=hider", "human"], "table": "waxed"})"), "");
  EXPECT_EQ(game().setup.format, usual_format(Mode::three));
  EXPECT_EQ(game().setup.players[1].style, "hider");
  EXPECT_EQ(create(R"({"players": ["human", "club"]})", "test0000"), "taken");
  EXPECT_EQ(create(R"({"players": ["human", "club"]})", "SHORT"), "bad_code");
  for (const char* bad : {R"({"players": ["human"]})", R"({"players": ["human", "exec:ls"]})",
                          R"({"players": ["human", "club:simulations=1000000"]})",
                          R"({"players": ["human", "club"], "rules": {"mode": "four"}})"})
    EXPECT_EQ(create(bad, "ANOTHER0"), "bad_message") << bad;
}

TEST_F(Protocol, BotsPlayByThemselvesUpToTheLimitOnTurns) {
  limits.turns = 30;
  create(R"({"players": ["random", "random"], "rules": {"rounds": 0}})");
  run(10);
  EXPECT_EQ(game().tree.size(), 31);
}

TEST_F(Protocol, GuessingIsThrottledButATokenStillWorks) {
  seat_two();
  for (std::size_t guess = 0; guess < limits.guesses; ++guess)
    EXPECT_THAT(game_text("GHESS" + std::to_string(1000 + guess)), HasSubstr("no_such_room"));
  EXPECT_THAT(game_text(), HasSubstr("throttled"));
  EXPECT_EQ(refusal_of(dial(), R"({"type": "join", "watch": true})"), "throttled");
  EXPECT_EQ(refusal_of(dial(), Json{{"type", "join"}, {"token", joined["token"]}}.dump()), "");
  caller.address = "elsewhere";
  EXPECT_EQ(game().tree.size(), 1);
}

TEST_F(Protocol, ARefusedRoomCountsAsAGuessAndALongGameAsManyRequests) {
  limits = {.rate = 1, .guesses = 1, .rooms_each = 1, .turns = 100};
  caller = {"far"};
  create(R"({"players": ["random", "random"], "rules": {"rounds": 0}})");
  run(20);
  EXPECT_EQ(game().tree.size(), 101);
  EXPECT_THAT(game_text(), HasSubstr("too_fast"));
  run(20);
  EXPECT_EQ(create(R"({"players": ["human", "club"]})", "SEC0ND00"), "throttled");
  EXPECT_THAT(game_text(), HasSubstr("too many wrong codes"));
}

TEST_F(Protocol, KeepsToItsLimits) {
  limits = {.rate = 2, .rooms = 3, .watchers = 1, .rooms_each = 1};
  seat_two();
  EXPECT_EQ(refusal_of(dial(), R"({"type": "join", "watch": true})"), "");
  EXPECT_EQ(refusal_of(dial(), R"({"type": "join", "watch": true})"), "too_many_watchers");
  for (int ping = 1; ping < 20; ++ping) EXPECT_EQ(refusal_of(*bo, R"({"type": "ping"})"), "");
  EXPECT_EQ(refusal_of(*bo, R"({"type": "ping"})"), "too_fast");
  EXPECT_TRUE(bo->closed);

  const std::string plan = R"({"players": ["human", "club"]})";
  caller = {"far"};
  EXPECT_EQ(create(plan, "SEC0ND00"), "");
  EXPECT_EQ(create(plan, "TH1RD000"), "throttled");
  caller = {"further"};
  EXPECT_EQ(create(plan, "TH1RD000"), "");
  EXPECT_EQ(create(plan, "F0RTH000"), "too_many_rooms");

  const Wire& silent = dial();
  run(32);
  EXPECT_TRUE(silent.closed);
}

TEST_F(Protocol, ARoomExpiresOnlyOnceItHasStoodEmpty) {
  limits.idle_seconds = 10;
  seat_two();
  run(20);
  ann->closed = bo->closed = true;
  run(8);
  EXPECT_EQ(registry().counts().at("rooms"), 1);
  run(5);
  EXPECT_EQ(registry().counts().at("rooms"), 0);
  EXPECT_THAT(game_text(), HasSubstr("no_such_room"));
}

TEST_F(Protocol, AFullDiskRefusesTheTurnAndLosesNoneBeforeIt) {
  seat_two();
  say(*ann, shot());
  const Game before = game();
  const std::string second = shot();
  with_full_disk([&] { EXPECT_EQ(refusal_of(*bo, second), "storage"); });
  EXPECT_THAT(ann->to_client, testing::IsEmpty());
  EXPECT_EQ(game(), before);
  EXPECT_EQ(refusal_of(*bo, second), "");
  stop_server();
  start_server();
  EXPECT_EQ(game().tree.size(), 3);
  EXPECT_EQ(game().tree.turn(1), before.tree.turn(1));
}

TEST_F(Protocol, AFullDiskMakesNoRoom) {
  const std::string plan = R"({"players": ["human", "club"]})";
  with_full_disk([&] { EXPECT_EQ(create(plan), "storage"); });
  EXPECT_EQ(registry().counts().at("rooms"), 0);
  EXPECT_EQ(create(plan), "");
}

TEST_F(Protocol, ADatabaseFromALaterReleaseIsLeftAlone) {
  stop_server();
  SQLite::Database((folder / "rooms.sqlite3").string(), SQLite::OPEN_READWRITE)
      .exec("PRAGMA user_version = 2");
  const std::string before = contents(folder / "rooms.sqlite3");
  EXPECT_THAT(error_of([&] { start_server(); }), HasSubstr("from a later release"));
  EXPECT_EQ(contents(folder / "rooms.sqlite3"), before);
}

TEST_F(Protocol, TheFirstDatabaseStillOpensAndPlaysOn) {
  stop_server();
  write_file(folder / "rooms.sqlite3", contents(fixture("server-1/rooms.sqlite3")));
  start_server();
  const Json stored = Json::parse(contents(fixture("server-1/room.json")));
  Game released = read_record(stored.at("game").dump());
  released.setup.terms = game().setup.terms;
  EXPECT_EQ(released.setup.terms.kind, GameKind::online);
  EXPECT_EQ(game(), released);
  Wire& back = dial();
  EXPECT_EQ(refusal_of(back, Json{{"type", "join"}, {"token", stored.at("token")}}.dump()), "");
  EXPECT_EQ(say(back, shot()).at(0).at("type"), "turn");
}

}  // namespace

}  // namespace crokinole
