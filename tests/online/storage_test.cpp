#include <gmock/gmock.h>

#include "game/record_parts.hpp"
#include "src/server/storage/sqlite_connection.hpp"
#include "tests/support/cluster.hpp"
#include "tests/support/games.hpp"
#include "tests/support/online_world.hpp"

namespace crokinole {

namespace {

using testing::HasSubstr;

const std::string kShortGame =
    R"({"players": ["human", "human"], "rules": {"discs": 1, "rounds": 1, "tie_break": "draw"}})";
const std::string kEndlessGame =
    R"({"players": ["human", "human"], "rules": {"discs": 2, "rounds": 0}})";

Cluster& the_cluster() {
  static Cluster cluster;
  return cluster;
}

SqlConnector empty_postgres() {
  the_cluster().clear();
  return the_cluster().connector();
}

Ran run_server_command(const std::string& arguments) {
  return run_program(arguments, "", CROKINOLE_SERVER);
}

/// A server with two people in a room.
struct SeatedWorld : OnlineWorld {
  using OnlineWorld::OnlineWorld;

  void seat_two(const std::string& plan) {
    ASSERT_EQ(create(plan), "");
    people = {&join("Zoë 'x' $1"), &join("Bo")};
  }
  void play_turns(int count) {
    for (; count > 0; --count) {
      RoomClient& shooter = *people[people[0]->game()->match().position.player()];
      shooter.send(next_shot(*shooter.game()));
      run(0.1);
    }
  }

  std::array<RoomClient*, 2> people{};
};

class Stored : public testing::TestWithParam<bool>, protected SeatedWorld {
 protected:
  Stored() : SeatedWorld({}, GetParam() ? empty_postgres() : SqlConnector()) {}

  SqlPtr connect() const {
    return GetParam() ? the_cluster().connector()()
                      : connect_to_sqlite(sqlite_file_in(folder.path()));
  }
  Ran command(const std::string& words) const {
    return run_server_command(words + (GetParam() ? " --database " + the_cluster().address()
                                                  : " --data " + quoted_path(folder.path())));
  }
  void play_two_games() {
    seat_two(kShortGame);
    play_turns(2);
    first = game_text();
    for (RoomClient* each : people) each->send(request::Rematch{1});
    run(0.2);
    play_turns(1);
  }

  std::string first;
};

INSTANTIATE_TEST_SUITE_P(On, Stored, testing::Bool(),
                         [](const auto& each) { return each.param ? "Postgres" : "Sqlite"; });

TEST_P(Stored, EveryGameOfARoomOutlivesARematchAndARestart) {
  play_two_games();
  const std::string second = game_text();
  stop_server();
  start_server();
  EXPECT_EQ(ask("GET", "/rooms/TEST0000/games/1").body, first);
  EXPECT_EQ(ask("GET", "/rooms/TEST0000/games/2").body, second);
  EXPECT_EQ(game().setup.seed, 0);
  EXPECT_EQ(registry().counts().at("rooms_in_memory"), 0);
  for (const std::string number : {"0", "3", "-1", "x", "99999999999", ""})
    EXPECT_EQ(ask("GET", "/rooms/TEST0000/games/" + number).status, 404) << number;
  run(1);
  play_turns(1);
  EXPECT_TRUE(game().match().standing.over);
}

TEST_P(Stored, ALongGameIsReadAsideAndGoesOn) {
  seat_two(kEndlessGame);
  play_turns(104);
  stop_server();
  start_server();
  run(1);
  play_turns(1);
  EXPECT_EQ(game().tree.size(), 106);
}

TEST_P(Stored, ATurnThatWasStoredButNeverAnnouncedIsNotPlayedAgain) {
  seat_two(kEndlessGame);
  RoomTables tables(connect());
  StoredRoom room = tables.read(kTestCode).value();
  Session unheard(game());
  unheard.apply(next_shot(game(), true).command);
  const std::array turns{one_line(turn_json(unheard.game().tree, 1))};
  room.game = {1, 1, one_line(record_head(unheard.game()))};
  ASSERT_TRUE(tables.update(room, turns));
  EXPECT_FALSE(tables.update(room, turns));
  EXPECT_THROW(connect()->query("INSERT INTO turns VALUES ('TEST0000', 1, 1, '')"), InputError);

  play_turns(1);
  run(2);
  for (const RoomClient* each : people) EXPECT_EQ(each->game()->tree, unheard.game().tree);
}

TEST_P(Stored, AnUnusedRoomGoesWithinADayAndAUsedOneAfterStandingEmpty) {
  play_two_games();
  create(kShortGame, "N0B0DY00");
  skip(kDay - 60);
  EXPECT_THAT(game_text("N0B0DY00"), HasSubstr("no_such_room"));
  EXPECT_THAT(log, HasSubstr("room N0B has expired"));
  skip(8 * kDay);
  for (const RoomClient* each : people) drop(*each);
  skip(6 * kDay);
  EXPECT_EQ(registry().counts().at("rooms"), 1);
  skip(2 * kDay);
  EXPECT_EQ(registry().counts().at("rooms"), 0);
  EXPECT_THAT(connect()->query("SELECT code FROM turns UNION SELECT code FROM games"),
              testing::IsEmpty());
}

TEST_P(Stored, OneAddressCannotFillTheServer) {
  limits.rooms = 30;
  caller = {"192.0.2.1"};
  for (const char* code : {"R00M0001", "R00M0002", "R00M0003"})
    EXPECT_EQ(create(kShortGame, code), "");
  stop_server();
  start_server();
  EXPECT_EQ(create(kShortGame), "throttled");
  caller = {"192.0.2.2"};
  EXPECT_EQ(create(kShortGame), "");
}

TEST_P(Stored, ABackupOfARunningServerRestoresEveryGame) {
  play_two_games();
  OnlineWorld restored;
  const std::string backup = "backup " + quoted_path(sqlite_file_in(restored.folder.path()));
  EXPECT_THAT(command(backup).err, HasSubstr("a server's own database"));
  restored.stop_server();
  EXPECT_THAT(command(backup).out, testing::EndsWith(": 1\n"));
  EXPECT_THAT(files_in(restored.folder.path()), testing::SizeIs(1));
  restored.start_server();
  EXPECT_EQ(restored.ask("GET", "/rooms/TEST0000/games/1").body, first);
  EXPECT_EQ(restored.game_text(), game_text());
  EXPECT_THAT(restored.join(people[1]->join_options()).view().own, testing::ElementsAre(1));
}

TEST_P(Stored, AnOperatorListsRoomsAndRemovesOneFromUnderItsPlayers) {
  play_two_games();
  EXPECT_THAT(command("rooms").out, testing::ContainsRegex("TEST0000 +playing +2 +1 +2"));
  EXPECT_EQ(Json::parse(command("rooms --json").out).at("turns"), 1);
  EXPECT_THAT(command("remove test0000 N0SVCH00").err, HasSubstr("none was removed"));
  EXPECT_EQ(command("remove test0000").status, 0);
  run(3);
  EXPECT_EQ(people[0]->error().code, "no_such_room");
}

TEST(ServerCommands, NameWhatIsWrongAndNeverRepeatAPassword) {
  EXPECT_THAT(run_server_command("rooms").err, HasSubstr("--data"));
  EXPECT_THAT(run_server_command("move-in").err, HasSubstr("--database"));
  for (const std::string& address :
       {fmt::format("postgresql://a:secret@127.0.0.1:{}/b", free_port()),
        std::string("postgresql://a:secret@[/b")})
    EXPECT_THAT(run_server_command("--port 0 --database '" + address + "'").err,
                testing::AllOf(HasSubstr("--database: "), testing::Not(HasSubstr("secret"))));
}

TEST(Postgres, ASecondServerTakesARoomAndTheFirstLetsItsPeopleGo) {
  SeatedWorld one({}, empty_postgres());
  OnlineWorld two({}, the_cluster().connector());
  one.seat_two(kEndlessGame);
  one.play_turns(1);
  EXPECT_EQ(two.create(kEndlessGame), "taken");
  EXPECT_EQ(two.game_text(), one.game_text());
  EXPECT_FALSE(one.wires[0]->closed);

  RoomClient& bo = two.join(one.people[1]->join_options());
  // The first server has not noticed, and may store nothing.
  one.people[1]->send(next_shot(one.game(), true));
  one.poll(0);
  EXPECT_TRUE(one.wires[0]->closed && one.wires[1]->closed);
  EXPECT_EQ(two.game().tree.size(), 2);
  bo.send(next_shot(two.game()));
  two.run(0.2);

  one.run(1);
  EXPECT_EQ(one.people[0]->game()->tree, bo.game()->tree);
  two.run(1.2);
  EXPECT_TRUE(two.wires[0]->closed);
}

TEST(Postgres, PlayGoesOnAfterTheDatabaseRestartsAndHealthSaysWhileItIsDown) {
  SeatedWorld world({}, empty_postgres());
  world.seat_two(kEndlessGame);
  the_cluster().stop();
  the_cluster().start();
  world.play_turns(1);
  EXPECT_EQ(world.game().tree.size(), 2);
  the_cluster().stop();
  world.play_turns(1);
  EXPECT_EQ(world.people[0]->game()->tree.size(), 2);
  EXPECT_EQ(world.ask("GET", "/health").status, 503);
  the_cluster().start();
  for (int tries = 0; tries < 100'000 && world.people[0]->game()->tree.size() == 2; ++tries)
    world.play_turns(1);
  EXPECT_EQ(world.game().tree.size(), 3);
}

TEST(Postgres, TheReleasesRoomsMoveIn) {
  OnlineWorld old;
  const std::string move =
      "move-in --database " + the_cluster().address() + " --data " + quoted_path(old.folder.path());
  OnlineWorld shared({}, empty_postgres());
  EXPECT_THAT(run_server_command(move).err, HasSubstr("another server is using it"));
  old.stop_server();
  write_file(sqlite_file_in(old.folder.path()), contents(fixture("server-1/rooms.sqlite3")));
  EXPECT_THAT(run_server_command(move).out, HasSubstr("moved in: 1."));
  EXPECT_THAT(run_server_command(move).out, HasSubstr("already: 1"));
  old.start_server();
  EXPECT_EQ(shared.game_text(), old.game_text());
  const std::string token = Json::parse(contents(fixture("server-1/room.json"))).at("token");
  EXPECT_EQ(shared.refusal_of(shared.dial(), Json{{"type", "join"}, {"token", token}}.dump()), "");
}

TEST(Postgres, OneFromALaterReleaseIsLeftAlone) {
  const SqlPtr sql = empty_postgres()();
  sql->query("UPDATE crokinole_version SET version = 3");
  EXPECT_THAT(error_of([] { the_cluster().connector()(); }), HasSubstr("from a later release"));
  sql->query("UPDATE crokinole_version SET version = 2");
}

}  // namespace

}  // namespace crokinole
