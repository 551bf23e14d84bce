#include <gmock/gmock.h>

#include <SQLiteCpp/Database.h>

#include "game/json_writer.hpp"
#include "game/record_parts.hpp"
#include "game/value_reader.hpp"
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
  EXPECT_EQ(log, "refused in room TES: not_started\n");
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
  EXPECT_THAT(say(*ann, write_request(request::Play{command::Aim{next_aim(game())}})),
              testing::IsEmpty());
  EXPECT_THAT(watcher.to_client, testing::ElementsAre(HasSubstr(R"("type":"aim")")));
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

TEST_F(Protocol, BotsPlayOnlyForSomeoneAndSayWhenTheyReachTheLimitOnTurns) {
  limits.turns = 30;
  create(R"({"players": ["random", "random"], "rules": {"rounds": 0}})");
  run(10);
  EXPECT_EQ(game().tree.size(), 1);
  const std::string watch = R"({"type": "join", "watch": true})";
  Wire& watcher = dial();
  say(watcher, watch);
  run(10);
  EXPECT_EQ(game().tree.size(), 31);
  EXPECT_THAT(watcher.to_client, testing::Contains(HasSubstr("too_long")));
  EXPECT_EQ(refusal_of(dial(), watch), "too_long");
}

TEST_F(Protocol, OneAddressWithManyBotsDoesNotKeepAnothersWaiting) {
  caller = {"greedy"};
  for (int room = 10; room < 40; ++room) {
    const RoomCode code = "B0TS00" + std::to_string(room);
    create(R"({"players": ["random", "random"], "rules": {"rounds": 0}})", code);
    say(dial(code), R"({"type": "join", "watch": true})");
  }
  caller = {"modest"};
  create(R"({"players": ["random", "random"], "rules": {"rounds": 0}})");
  say(dial(), R"({"type": "join", "watch": true})");
  run(1);
  EXPECT_GT(game().tree.size(), 8);
  EXPECT_LT(read_record(game_text("B0TS0010")).tree.size(), 5);
}

TEST_F(Protocol, ABotMovesHoweverOftenAHandIsAdjusted) {
  create(R"({"players": ["random", "human"]})");
  Wire& person = dial();
  say(person, R"({"type": "join", "name": "Ann"})");
  int times = 0;
  each_step = [&] {
    say(person,
        fmt::format(
            R"({{"type": "adjust", "player": 1, "release": "timed", "hand": {{"angle": {}}}}})",
            1 + ++times % 2));
  };
  run(0.5);
  EXPECT_EQ(game().tree.size(), 2);
}

TEST_F(Protocol, WarnsOfAMisspeltKeyAndRefusesDiceWhereShotsAreTimed) {
  const Json made =
      Json::parse(ask("PUT", "/rooms/" + kTestCode,
                      R"({"players": ["human", "human"], "release": "timed", "shot_clok": 9})")
                      .body);
  EXPECT_THAT(made.at("warnings").dump(), HasSubstr("shot_clok"));
  Wire& host = dial();
  say(host, R"({"type": "join", "name": "Ann"})");
  EXPECT_THAT(
      say(host,
          R"({"type": "arrange", "players": ["human", "club"], "release": "timed", "rules": {"dics": 1}})")
          .at(0)
          .at("warnings")
          .dump(),
      HasSubstr("rules.dics"));
  EXPECT_EQ(refusal_of(host, shot()), "not_allowed");
  EXPECT_EQ(refusal_of(host, shot(true)), "");
}

TEST_F(Protocol, OneShotCanBeTakenBackAgainAndAgain) {
  create(R"({"players": ["human", "random", "random", "random"], "take_backs": true})");
  Wire& person = dial();
  say(person, R"({"type": "join", "name": "Ann"})");
  say(person, shot());
  run(1);
  for (int time = 0; time < 8; ++time) {
    EXPECT_EQ(refusal_of(person, shot()), "");
    run(1);
    EXPECT_EQ(refusal_of(person, R"({"type": "take_back", "to": 4})"), "") << time;
  }
}

TEST_F(Protocol, ADeadTablesShotsComeInShortMessagesThatAClientCanShow) {
  const Json dead = Json::parse(contents(fixture("faults/dead-table.json")));
  create(dead.at("plan").dump());
  RoomClient& four = join("Ann");
  for (int more = 0; more < 3; ++more) four.send(request::Sit{});
  run(0.2);
  Wire& watcher = dial();
  say(watcher, R"({"type": "join", "watch": true})");
  for (const Json& given : dead.at("shots")) {
    const Shot exact = read_any_shot(Document(given.dump()).root());
    four.play(command::Shoot{exact, OwnRelease{Release::timed, exact}});
    run(0.1);
  }
  EXPECT_EQ(four.game()->tree.size(), dead.at("shots").size() + 1);
  EXPECT_THAT(watcher.to_client, testing::Each(testing::SizeIs(testing::Lt(60'000))));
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
  say(dial(), R"({"type": "join", "watch": true})");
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

TEST_F(Protocol, HealthFailsWhileWritesDo) {
  EXPECT_EQ(ask("GET", "/health").status, 200);
  run(2);
  with_full_disk([&] { EXPECT_EQ(ask("GET", "/health").status, 503); });
  EXPECT_THAT(log, HasSubstr("a write failed"));
  run(11);
  EXPECT_EQ(Json::parse(ask("GET", "/health").body).at("status"), "ok");
}

TEST_F(Protocol, AFloodOfRefusalsMakesFewLinesInTheLog) {
  seat_two();
  log.clear();
  for (int time = 0; time < 100; ++time) say(*ann, "{");
  EXPECT_EQ(std::ranges::count(log, '\n'), 6);
  run(11);
  say(*ann, "{");
  EXPECT_THAT(log, testing::EndsWith("bad_message (and 94 more like it)\n"));
}

TEST_F(Protocol, ADatabaseFromALaterReleaseIsLeftAlone) {
  stop_server();
  SQLite::Database((folder / "rooms.sqlite3").string(), SQLite::OPEN_READWRITE)
      .exec("PRAGMA user_version = 3");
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

TEST_F(Protocol, TheFirstDatabaseKeepsAClaimAndAGamesNumberBesideADamagedRoom) {
  stop_server();
  write_file(folder / "rooms.sqlite3", contents(fixture("server-1/rooms.sqlite3")));
  SQLite::Database((folder / "rooms.sqlite3").string(), SQLite::OPEN_READWRITE)
      .exec(
          "UPDATE rooms SET state = json_set(state, '$.claimed', 1, '$.number', 3);"
          "INSERT INTO rooms SELECT 'DAMAGED0', touched, 0, '{', head FROM rooms");
  start_server();
  const Game third = read_record(ask("GET", "/rooms/TEST0000/games/3").body);
  EXPECT_EQ(third.claimed, 1);
  EXPECT_EQ(third.tree.size(), 3);
  EXPECT_EQ(ask("GET", "/rooms/TEST0000/games/2").status, 404);
  EXPECT_THAT(game_text("DAMAGED0"), HasSubstr("storage.read"));
}

}  // namespace

}  // namespace crokinole
