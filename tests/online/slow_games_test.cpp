#include <gmock/gmock.h>

#include "tests/online/visitors.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;
using Listed = ListedRoom::State;

class SlowGames : public ComingBack {
 protected:
  void begin_slow(const RoomCode& code = kTestCode) {
    make_room(R"(, "days_per_turn": 10)", code);
    for (Visitor* each : {&ann, &bo}) {
      each->open(code);
      each->close();
    }
  }
};

TEST_F(SlowGames, ASlowGameIsPlayedOverWeeksByTwoWhoNeverMeet) {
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

TEST_F(SlowGames, ASlowGameOpensOnTheShotsThatWereMissed) {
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

TEST_F(SlowGames, ASlowGameIsClaimedOnlyAfterItsDeadline) {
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

TEST_F(SlowGames, TheListPutsGamesThatWaitFirstAndKeepsMoreThanTwenty) {
  for (int room = 10; room < 32; ++room) begin_slow("S10W00" + std::to_string(room));
  ann.visit_and_shoot("S10W0012");
  std::vector<Listed> wanted(22, Listed::their_move);
  wanted[0] = Listed::own_move;
  EXPECT_EQ(bo.list(), wanted);
  stop_server();
  EXPECT_THAT(bo.list(), testing::SizeIs(22));
}

TEST_F(SlowGames, ABotInASlowGameMovesWithNobodyThereEvenAfterARestart) {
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

TEST_F(SlowGames, ASlowGameInWhichABotStandsInWaitsForItsPlayerAndIsForgottenOnceSpent) {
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

TEST_F(SlowGames, AHostCannotWinASlowGameByKeepingTheirComputerOff) {
  part_time = true;
  begin_slow();
  ann.visit_and_shoot();
  stop_server();
  now += 11 * kDay;
  start_server();
  ann.open();
  EXPECT_FALSE(ann.page->view().overdue);
}

TEST_F(SlowGames, ASlowGameOutlastsAServerThatWasOffForAMonth) {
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

TEST_F(SlowGames, ASlowGameStoresAHandThatChangesAfterAShot) {
  begin_slow();
  ann.open();
  ann.shoot();
  ann.send(request::Play{command::SetController{0, {.hand = {.angle = 2.5, .speed = 0.1}}}});
  stop_server();
  start_server();
  EXPECT_EQ(game().setup.players[0].hand.angle, 2.5);
}

}  // namespace

}  // namespace crokinole
