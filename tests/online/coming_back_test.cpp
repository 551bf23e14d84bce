#include <gmock/gmock.h>

#include "physics/boards.hpp"
#include "src/coach/ghost_fitting.hpp"
#include "src/coach/review.hpp"
#include "src/server/storage/sqlite_connection.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/online/visitors.hpp"
#include "tests/support/fixtures.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;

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

TEST_F(ComingBack, ToARoomThatIsOnlyAShootOut) {
  ASSERT_EQ(create(R"({"players": ["human", "human"], "rules": {"shoot_out_only": true}})"), "");
  ann.open();
  bo.open();
  ann.shoot();
  stop_server();
  start_server();
  bo.open();
  EXPECT_EQ(bo.page->client().game()->tree.size(), 2);
  EXPECT_EQ(bo.page->client().game()->match().standing.stage, Stage::shoot_out);
}

}  // namespace

}  // namespace crokinole
