#include <gmock/gmock.h>

#include "physics/boards.hpp"
#include "src/coach/ghost_fitting.hpp"
#include "src/coach/review.hpp"
#include "src/online/room_list.hpp"
#include "src/server/storage/sqlite_connection.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/online_world.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;
using Listed = ListedRoom::State;

/// Someone's own files, with a page that they open and close.
struct Visitor {
  OnlineWorld& world;
  std::string name;
  Home home;
  std::optional<OnlineSession> page;

  void open(const RoomCode& code = kTestCode) {
    const std::vector<RoomTicket> tickets = load_tickets(*home.storage);
    const auto known =
        std::ranges::find(tickets, code, [](const RoomTicket& each) { return each.room.code; });
    const RoomTicket ticket =
        known != tickets.end() ? *known : RoomTicket{{read_web_address("a.org"), code}, "", {1}};
    JoinOptions options = join_options_of(ticket);
    options.people[0].name = name;
    page.emplace(world, *home.storage, home.notices, options, ticket);
    world.run(0.3);
  }
  void close() {
    page.reset();
    world.run(0.1);
  }
  void send(const Request& request) {
    page->client().send(request);
    world.run(0.3);
  }
  void shoot() {
    page->client().play(next_shot(*page->client().game()).command);
    world.run(0.3);
  }
  void visit_and_shoot(const RoomCode& code = kTestCode) {
    open(code);
    shoot();
    close();
  }
  std::vector<Listed> list() {
    RoomList rooms;
    rooms.refresh(load_tickets(*home.storage), std::nullopt);
    for (; rooms.asking(); world.run(0.05)) rooms.update(world, world.now);
    for (const RoomTicket& spent : rooms.take_spent_tickets())
      drop_ticket(*home.storage, home.notices, spent);
    std::vector<Listed> states;
    for (const ListedRoom& room : rooms.rooms()) states.push_back(room.state);
    return states;
  }
  std::size_t results() { return load_statistics(*home.storage, home.notices).games.size(); }
};

/// People who step away, and come back.
class ComingBack : public testing::Test, protected OnlineWorld {
 protected:
  ComingBack() {
    each_step = [this] {
      for (Visitor* each : {&ann, &bo}) {
        if (each->page && each != frozen) each->page->update(now);
      }
    };
  }

  void make_room(const std::string& house = "", const RoomCode& code = kTestCode) {
    ASSERT_EQ(
        create(
            R"({"players": ["human", "human"], "rules": {"discs": 2, "rounds": 1, "tie_break": "draw"})" +
                house + "}",
            code),
        "");
  }
  void begin_live(const std::string& house = "") {
    make_room(house);
    ann.open();
    bo.open();
  }
  void begin_slow(const RoomCode& code = kTestCode) {
    make_room(R"(, "days_per_turn": 10)", code);
    for (Visitor* each : {&ann, &bo}) {
      each->open(code);
      each->close();
    }
  }

  Visitor ann{*this, "Ann"};
  Visitor bo{*this, "Bo"};
  const Visitor* frozen = nullptr;
};

TEST_F(ComingBack, ASlowGameIsPlayedOverWeeksByTwoWhoNeverMeet) {
  begin_slow();
  for (int turn = 0; turn < 4; ++turn) {
    Visitor& mover = turn % 2 == 0 ? ann : bo;
    EXPECT_THAT(mover.list(), ElementsAre(Listed::own_move));
    EXPECT_THAT((turn % 2 == 0 ? bo : ann).list(), ElementsAre(Listed::their_move));
    mover.visit_and_shoot();
    stop_server();
    start_server();
    skip(9 * kDay);
  }
  EXPECT_THAT(ann.list(), ElementsAre(Listed::ended));
  EXPECT_THAT(bo.list(), ElementsAre());
  ann.open();
  ann.send(request::Rematch{1});
  ann.close();
  EXPECT_EQ(ann.results() + bo.results(), 2);
  EXPECT_THAT(bo.list(), ElementsAre(Listed::rematch));
  bo.open();
  bo.send(request::Rematch{1});
  EXPECT_THAT(ann.list(), ElementsAre(Listed::own_move));
}

TEST_F(ComingBack, ASlowGameOpensOnTheShotsThatWereMissed) {
  begin_slow();
  ann.visit_and_shoot();
  bo.visit_and_shoot();
  ann.open();
  PresenterDriver driver;
  driver.sit_at(std::make_unique<RemoteGame>(ann.page->client()));
  EXPECT_EQ(driver.game().cursor, 1);
  EXPECT_THAT(driver.run_to(Phase::Kind::aiming), testing::Contains(Phase::Kind::watching));
  EXPECT_EQ(driver.game(), ann.page->client().game());
}

TEST_F(ComingBack, ASlowGameIsClaimedOnlyAfterItsDeadline) {
  begin_slow();
  ann.visit_and_shoot();
  for (const bool late : {false, true}) {
    skip(late ? 120 : 10 * kDay - 60);
    ann.open();
    ann.send(request::Play{command::Claim{}});
    ann.close();
    EXPECT_EQ(game().claimed.has_value(), late);
  }
}

TEST_F(ComingBack, TheListPutsGamesThatWaitFirstAndKeepsMoreThanTwenty) {
  for (int room = 10; room < 32; ++room) begin_slow("S10W00" + std::to_string(room));
  ann.visit_and_shoot("S10W0012");
  std::vector<Listed> wanted(22, Listed::their_move);
  wanted[0] = Listed::own_move;
  EXPECT_EQ(bo.list(), wanted);
  stop_server();
  EXPECT_THAT(bo.list(), testing::SizeIs(22));
}

TEST_F(ComingBack, ABotInASlowGameMovesWithNobodyThereEvenAfterARestart) {
  create(R"({"players": ["human", "random"], "days_per_turn": 1})");
  jobs.held = true;
  ann.visit_and_shoot();
  stop_server();
  start_server();
  jobs.held = false;
  ann.list();
  run(0.5);
  EXPECT_THAT(ann.list(), ElementsAre(Listed::own_move));
}

TEST_F(ComingBack, TheClockStandsForAFrozenPageAndUntilWhatItMissedHasBeenShown) {
  begin_live(R"(, "shot_clock": 10)");
  frozen = &bo;
  ann.shoot();
  run(50);
  EXPECT_EQ(game().tree.size(), 2);
  EXPECT_EQ(ann.page->view().seats[1].presence, Presence::away);
  frozen = nullptr;
  run(14);
  EXPECT_EQ(game().tree.size(), 2);
  run(10);
  EXPECT_TRUE(game().tree.turn(2).timed_out);
}

TEST_F(ComingBack, ADiscLostToTheClockSaysNothingOfItsPlayer) {
  begin_live(R"(, "shot_clock": 1, "release": "timed")");
  run(3);
  const Game played = game();
  ASSERT_EQ(played.tree.size(), 2);
  EXPECT_EQ(footing_in(played, 0), Footing::skill);
  EXPECT_THAT(shots_to_review(played), ElementsAre());
  EXPECT_TRUE(shots_of(played, 0).empty());
}

TEST_F(ComingBack, AClientThatPingsOnlyInSilenceStaysHereWhileTheOtherAims) {
  make_room();
  ann.open();
  Wire& quiet = dial();
  say(quiet, R"({"type": "join", "name": "Old"})");
  Seconds heard_at = now;
  for (int step = 0; step < 150; ++step) {
    ann.page->client().send(request::Play{command::Aim{next_aim(*ann.page->client().game())}});
    run(0.1);
    if (!std::exchange(quiet.to_client, {}).empty()) heard_at = now;
    if (now - heard_at >= 3) quiet.to_server.emplace_back(R"({"type": "ping"})");
    ASSERT_EQ(ann.page->view().seats[1].presence, Presence::here) << step;
  }
}

TEST_F(ComingBack, APageThatWakesGetsItsSeatBackFromABot) {
  begin_live();
  frozen = &bo;
  ann.shoot();
  run(61);
  ann.send(request::Replace{1, bot_controller(bot_named("random"))});
  frozen = nullptr;
  run(1);
  EXPECT_EQ(wires.size(), 2);
  ann.shoot();
  bo.shoot();
  EXPECT_TRUE(game().tree.turn(2).by_bot);
  EXPECT_FALSE(game().tree.turn(4).by_bot);
}

TEST_F(ComingBack, ASlowGameInWhichABotStandsInWaitsForItsPlayerAndIsForgottenOnceSpent) {
  begin_slow();
  ann.visit_and_shoot();
  skip(11 * kDay);
  ann.open();
  ann.send(request::Replace{1, bot_controller(bot_named("random"))});
  EXPECT_THAT(bo.list(), ElementsAre(Listed::own_move));
  ann.shoot();
  ann.close();
  skip(20 * kDay);
  EXPECT_THAT(bo.list(), ElementsAre(Listed::expired));
  EXPECT_THAT(ann.list(), ElementsAre());
  EXPECT_THAT(load_tickets(*ann.home.storage), ElementsAre());
}

TEST_F(ComingBack, AHostCannotWinASlowGameByKeepingTheirComputerOff) {
  part_time = true;
  begin_slow();
  ann.visit_and_shoot();
  stop_server();
  now += 11 * kDay;
  start_server();
  ann.open();
  EXPECT_FALSE(ann.page->view().overdue);
}

TEST_F(ComingBack, ASlowGameOutlastsAServerThatWasOffForAMonth) {
  begin_slow();
  ann.visit_and_shoot();
  for (const bool at_home : {false, true}) {
    part_time = at_home;
    stop_server();
    now += 30 * kDay;
    start_server();
    skip(at_home ? 5 * kDay : kDay / 2);
    EXPECT_THAT(bo.list(), ElementsAre(Listed::own_move)) << at_home;
  }
}

TEST_F(ComingBack, ASlowGameStoresAHandThatChangesAfterAShot) {
  begin_slow();
  ann.open();
  ann.shoot();
  ann.send(request::Play{command::SetController{0, {.hand = {.angle = 2.5, .speed = 0.1}}}});
  stop_server();
  start_server();
  EXPECT_EQ(game().setup.players[0].hand.angle, 2.5);
}

TEST_F(ComingBack, SomeoneWhoMissedAChangeOfBoardPlaysOnTheNewOne) {
  begin_live();
  frozen = &bo;
  wires.at(1)->deaf = true;
  ann.send(request::Hold{true});
  wires.at(0)->to_server.emplace_back(
      R"({"type": "arrange", "players": ["human", "human"], "table": "waxed",
      "coaching": true, "rules": {"discs": 2, "rounds": 1, "tie_break": "draw"}})");
  ann.send(request::Hold{false});
  wires.at(1)->closed = true;
  frozen = nullptr;
  run(5);
  EXPECT_EQ(bo.page->client().game()->setup.material, material_of(Board::waxed));
  EXPECT_TRUE(bo.page->client().game()->setup.terms.coaching);
}

TEST_F(ComingBack, TheLobbyStartsNoSecondGameForSomeoneWhoHasLeft) {
  begin_live();
  bo.send(request::Play{command::Resign{}});
  bo.close();
  for (const bool held : {true, false}) ann.send(request::Hold{held});
  EXPECT_EQ(ann.page->view().stage, RoomStage::lobby);
  EXPECT_THAT(ann.home.notices.back(), testing::HasSubstr("free their seat"));
}

TEST_F(ComingBack, AGameThatABotFinishedStaysAsItEnded) {
  begin_live();
  ann.shoot();
  bo.close();
  run(61);
  ann.send(request::Replace{1, bot_controller(bot_named("random"))});
  ann.shoot();
  const Game ended = game();
  ASSERT_TRUE(ended.match().standing.over);
  bo.open();
  EXPECT_EQ(game(), ended);
  EXPECT_EQ(bo.results(), 0);
}

TEST_F(ComingBack, TheEndOfAGameArrivesThoughAnotherHasBegun) {
  begin_live();
  for (Visitor* each : {&ann, &bo}) each->shoot();
  ann.shoot();
  ann.close();
  bo.shoot();
  const Game ended = game();
  run(61);
  bo.send(request::Replace{0, bot_controller(bot_named("random"))});
  bo.send(request::Rematch{1});
  const StoredName file{Shelf::autosaves, load_tickets(*ann.home.storage).at(0).autosave};
  ann.open();
  ann.close();
  EXPECT_EQ(open_game(*ann.home.storage, file).tree, ended.tree);
  EXPECT_EQ(ann.results(), 1);
  EXPECT_THAT(ann.home.notices, testing::Contains(testing::HasSubstr("has ended")));
  EXPECT_EQ(shelved_games(*ann.home.storage).size(), 2);
}

TEST_F(ComingBack, AnOfferIsTakenBackOnLeavingAndAResignationCountsForBoth) {
  begin_live();
  bo.send(request::Play{command::Resign{}});
  EXPECT_TRUE(load_statistics(*ann.home.storage, ann.home.notices).games.at(0).won);
  bo.send(request::Rematch{1});
  bo.close();
  ann.send(request::Rematch{1});
  EXPECT_EQ(ann.page->view().game_number, 1);
  bo.open();
  EXPECT_EQ(bo.results(), 1);
}

TEST_F(ComingBack, AReloadKeepsASeatWhoseAnswerWasLostAndSendsAShotThatWasNot) {
  make_room();
  const auto step = each_step;
  each_step = [&] {
    step();
    wires.back()->deaf = true;
  };
  ann.open();
  each_step = step;
  ann.open();
  EXPECT_THAT(ann.page->view().own, ElementsAre(0));
  bo.open();
  ann.close();
  EXPECT_TRUE(state_of_last_game(*ann.home.storage).value().unfinished);

  ann.open();
  wires.back()->mute = true;
  ann.shoot();
  ann.close();
  EXPECT_EQ(game().tree.size(), 1);
  ann.open();
  EXPECT_EQ(game().tree.size(), 2);
  EXPECT_EQ(load_tickets(*ann.home.storage).at(0).shot, "");
}

TEST_F(ComingBack, TheLobbyBetweenGamesLeavesTheLastOnesFileAlone) {
  begin_live();
  for (Visitor* each : {&ann, &bo, &ann, &bo}) each->shoot();
  EXPECT_TRUE(bo.page->take_new_game());
  ann.send(request::Hold{true});
  EXPECT_TRUE(bo.page->take_return_to_lobby());
  bo.open();
  ann.send(request::Hold{false});
  for (Visitor* each : {&ann, &bo}) {
    each->close();
    EXPECT_EQ(shelved_games(*each->home.storage).size(), 2);
  }
}

TEST_F(ComingBack, ToADatabaseOfReleaseThree) {
  stop_server();
  write_file(sqlite_file_in(folder.path()), contents(fixture("server-2/rooms.sqlite3")));
  start_server();
  ann.home.storage->write({Shelf::records, "tickets"},
                          contents(fixture("release-3/home/data/tickets")));
  for (const RoomTicket& ticket : load_tickets(*ann.home.storage)) {
    ann.open(ticket.room.code);
    const Game saved = open_game(fixture("release-3/home/data/games") / ticket.autosave);
    EXPECT_EQ(ann.page->client().game()->tree, saved.tree);
    EXPECT_EQ(ann.page->view().stage, ticket.slow ? RoomStage::playing : RoomStage::over);
    EXPECT_THAT(ann.page->view().own, ElementsAre(0));
    ann.close();
  }
}

}  // namespace

}  // namespace crokinole
