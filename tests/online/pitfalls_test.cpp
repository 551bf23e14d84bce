#include <gmock/gmock.h>

#include "tests/support/games.hpp"
#include "tests/support/online_world.hpp"

namespace crokinole {

namespace {

using Status = RoomClient::Status;

/// What goes wrong in other online games, with two real clients.
class Pitfalls : public testing::Test, protected OnlineWorld {
 protected:
  Pitfalls() {
    create(
        R"({"players": ["human", "human"], "rules": {"discs": 2, "rounds": 1, "tie_break": "draw"}})");
    ann = &join("Ann");
    bo = &join("Bo");
  }

  void play_turn() {
    RoomClient& shooter = game().match().position.player() == 0 ? *ann : *bo;
    shooter.send(next_shot(*shooter.game()));
    run(0.2);
  }
  void expect_agreed(std::size_t turns) {
    EXPECT_EQ(game().tree.size(), turns + 1);
    for (const RoomClient* client : {ann, bo}) {
      EXPECT_EQ(client->status(), Status::live);
      EXPECT_EQ(client->game()->tree, game().tree);
    }
  }
  JoinOptions lose_bo() {
    JoinOptions his = bo->join_options();
    drop(*bo);
    return his;
  }

  RoomClient* ann;
  RoomClient* bo;
};

TEST_F(Pitfalls, ADeadLinkIsNoticedAndTheClientCatchesUp) {
  RemoteGame his(*bo);
  wires[1]->deaf = wires[1]->mute = true;
  play_turn();
  bool said_so = false;
  each_step = [&] { said_so = said_so || bo->status() == Status::reconnecting; };
  run(8);
  EXPECT_TRUE(said_so);
  expect_agreed(1);
  EXPECT_TRUE(std::holds_alternative<event::TurnPlayed>(his.next().value()));
}

TEST_F(Pitfalls, TheNewerWindowTakesTheSeatAndTheOlderSaysSo) {
  const RoomClient* older = std::exchange(ann, &join(ann->join_options()));
  play_turn();
  run(20);
  EXPECT_EQ(older->status(), Status::stopped);
  EXPECT_EQ(older->error().code, "replaced");
  EXPECT_EQ(bo->view().seats[0].presence, Presence::here);
  expect_agreed(1);
}

TEST_F(Pitfalls, AShotThatIsSentTwiceOrLostEitherWayIsPlayedOnce) {
  ann->send(next_shot(*ann->game()));
  play_turn();
  expect_agreed(1);

  wires[1]->deaf = true;
  play_turn();
  run(8);
  expect_agreed(2);

  wires[0]->mute = true;
  play_turn();
  run(8);
  expect_agreed(3);
}

TEST_F(Pitfalls, AJoinWhoseReplyIsLostTakesOneSeat) {
  create(R"({"players": ["human", "human"]})", "SEC0ND00");
  each_step = [&] { wires.at(2)->deaf = true; };
  const RoomClient& cy = join({.room = {.code = "SEC0ND00"}, .people = {{.name = "Cy"}}});
  run(12);
  EXPECT_EQ(cy.status(), Status::live);
  EXPECT_EQ(cy.view().seats[1].presence, Presence::free);
}

TEST_F(Pitfalls, AGameGoesOnAfterARestartAndDoesNotLookLiveMeanwhile) {
  play_turn();
  stop_server();
  bo->send(next_shot(*bo->game()));
  run(10);
  EXPECT_EQ(ann->status(), Status::reconnecting);
  start_server();
  run(4);
  expect_agreed(2);
}

TEST_F(Pitfalls, ABotTakesASeatOnlyWhenAskedAfterTheGraceAndGivesItBack) {
  play_turn();
  const JoinOptions his = lose_bo();
  const request::Replace replace{1, bot_controller(bot_named("novice"))};
  ann->send(replace);
  run(59);
  EXPECT_EQ(ann->view().seats[1].presence, Presence::away);
  run(200);
  EXPECT_EQ(ann->view().seats[1].presence, Presence::gone);
  EXPECT_EQ(game().tree.size(), 2);

  ann->send(replace);
  run(1);
  EXPECT_EQ(game().tree.size(), 3);
  EXPECT_TRUE(ann->game()->assisted);
  bo = &join(his);
  EXPECT_EQ(ann->game()->setup.players[1].name, "Bo");
  play_turn();
  play_turn();
  expect_agreed(4);
}

TEST_F(Pitfalls, AGameIsClaimedOnlyFromTheOneToMoveAndAfterTheWholeGrace) {
  const JoinOptions his = lose_bo();
  run(100);
  ann->send(request::Play{command::Claim{}});
  ann->send(request::Replace{1, bot_controller(bot_named("novice"))});
  play_turn();
  run(58);
  ann->send(request::Play{command::Claim{}});
  run(3);
  EXPECT_EQ(ann->view().seats[1].presence, Presence::gone);
  EXPECT_EQ(ann->view().stage, RoomStage::playing);
  ann->send(request::Play{command::Claim{}});
  run(0.2);
  bo = &join(his);
  EXPECT_EQ(bo->view().claimed, 0);
  EXPECT_EQ(game().claimed, 0);
  play_turn();
  expect_agreed(1);
}

TEST_F(Pitfalls, ALinkSaysWhoIsThereAndEndsWithAClaim) {
  RemoteGame hers(*ann);
  EXPECT_TRUE(hers.status().keeps_others_waiting);
  EXPECT_EQ(hers.status().elsewhere, (PerPlayer<bool>{false, true}));
  EXPECT_EQ(hers.status().help, (Help{false, false, false}));
  play_turn();
  lose_bo();
  EXPECT_TRUE(hers.status().absent[1]);
  EXPECT_FALSE(hers.status().gone || hers.status().keeps_others_waiting);
  run(61);
  EXPECT_EQ(hers.status().gone, 1);
  ann->send(request::Play{command::Claim{}});
  run(0.2);
  while (hers.next()) {
  }
  EXPECT_EQ(hers.game().claimed, 0);
  EXPECT_EQ(hers.game(), ann->game());
  EXPECT_TRUE(hers.status().help.coaching);
}

TEST_F(Pitfalls, ALinkOffersARematchAndHearsNothingOfTheNextGame) {
  using enum RematchStatus::Stage;
  RemoteGame hers(*ann);
  RemoteGame his(*bo);
  for (int turn = 0; turn < 4; ++turn) play_turn();
  while (hers.next()) {
  }
  EXPECT_EQ(hers.game(), game());
  EXPECT_EQ(hers.status().rematch.stage, not_offered);
  EXPECT_FALSE(RemoteGame(join(JoinOptions{})).status().rematch.possible);
  hers.offer_rematch(true);
  run(0.2);
  EXPECT_EQ(hers.status().rematch.stage, offered_here);
  EXPECT_EQ(his.status().rematch.stage, offered_elsewhere);
  his.offer_rematch(true);
  run(0.2);
  hers.send(next_shot(game()).command);
  run(0.2);
  expect_agreed(0);
  EXPECT_FALSE(hers.next());
}

TEST_F(Pitfalls, RematchOffersThatCrossMakeOneGame) {
  for (int turn = 0; turn < 4; ++turn) play_turn();
  EXPECT_EQ(*ann->game(), game());
  for (RoomClient* client : {ann, bo, ann, bo}) client->send(request::Rematch{1});
  run(1);
  EXPECT_EQ(bo->view().game_number, 2);
  EXPECT_FALSE(bo->view().seats[0].wants_rematch);
  play_turn();
  expect_agreed(1);
}

TEST_F(Pitfalls, ARematchOfferStandsThoughItsSenderDropsAndTheServerRestarts) {
  for (int turn = 0; turn < 4; ++turn) play_turn();
  bo->send(request::Rematch{1});
  const JoinOptions his = lose_bo();
  stop_server();
  ann->send(request::Rematch{1});
  start_server();
  run(2);
  bo = &join(his);
  EXPECT_EQ(bo->view().game_number, 2);
  expect_agreed(0);
}

TEST_F(Pitfalls, ABotCanPlayTheRematchForSomeoneWhoHasGone) {
  for (int turn = 0; turn < 4; ++turn) play_turn();
  lose_bo();
  run(61);
  ann->send(request::Replace{1, bot_controller(bot_named("novice"))});
  run(0.2);
  EXPECT_EQ(game().setup.players[1].name, "Bo");
  stop_server();
  start_server();
  ann->send(request::Rematch{1});
  run(2);
  EXPECT_EQ(ann->view().game_number, 2);
  EXPECT_EQ(ann->view().seats[1].presence, Presence::bot);
}

TEST_F(Pitfalls, AnOfferLapsesWhenItsSenderClosesThePage) {
  for (int turn = 0; turn < 4; ++turn) play_turn();
  bo->send(request::Rematch{1});
  run(0.2);
  wires[1]->on_purpose = true;
  lose_bo();
  ann->send(request::Rematch{1});
  run(0.2);
  EXPECT_EQ(ann->view().game_number, 1);
  EXPECT_FALSE(ann->view().seats[1].wants_rematch);
}

TEST_F(Pitfalls, ResigningLosesAtAnyTimeAndReplayNamesTheWinner) {
  bo->play(command::Resign{});
  run(0.2);
  EXPECT_EQ(*ann->game(), game());
  EXPECT_EQ(ann->view().stage, RoomStage::over);
  const Json card = Json::parse(run_program("replay --json -", game_text()).out);
  EXPECT_EQ(card.at("over"), true);
  EXPECT_EQ(card.at("winners"), Json::array({0}));
  ann->play(command::Resign{});
  run(0.2);
  EXPECT_EQ(game().resigned, 1);
}

TEST_F(Pitfalls, TheHostGoesBackToTheLobbyAndFreesASeatForAWatcher) {
  for (int turn = 0; turn < 4; ++turn) play_turn();
  RoomClient& cy = join(JoinOptions{});
  bo->send(request::Hold{true});
  run(0.2);
  EXPECT_EQ(ann->view().stage, RoomStage::over);
  ann->send(request::Hold{true});
  ann->send(request::Unseat{1});
  run(0.2);
  EXPECT_THAT(bo->view().own, testing::IsEmpty());
  cy.send(request::Sit{{.name = "Cy"}});
  run(0.2);
  EXPECT_EQ(cy.view().stage, RoomStage::lobby);
  ann->send(request::Hold{false});
  run(0.2);
  EXPECT_EQ(cy.view().stage, RoomStage::playing);
  EXPECT_THAT(cy.view().own, testing::ElementsAre(1));
  EXPECT_EQ(read_record(ask("GET", "/rooms/TEST0000/games/1").body).setup.players[1].name, "Bo");
}

TEST_F(Pitfalls, AGuestWhoSitsDownAndGoesLosesTheSeatButNotOneWhoHasShot) {
  play_turn();
  lose_bo();
  ann->send(request::Unseat{1});
  run(0.2);
  ASSERT_EQ(ann->view().stage, RoomStage::lobby);
  bo = &join("Cy");
  for (int turn = 0; turn < 2; ++turn) play_turn();
  lose_bo();
  ann->send(request::Unseat{1});
  run(0.2);
  EXPECT_EQ(ann->view().stage, RoomStage::playing);
}

TEST_F(Pitfalls, ALobbyDoesNotWaitForEverForAHostWhoHasGone) {
  ann->send(request::Hold{true});
  run(100);
  EXPECT_EQ(bo->view().stage, RoomStage::lobby);
  drop(*ann);
  run(61);
  EXPECT_EQ(bo->view().stage, RoomStage::playing);
}

TEST_F(Pitfalls, AClientSurvivesNonsenseAndExplainsALaterVersion) {
  for (const char* nonsense : {"", "[", R"({"type": "turn", "turn": {"id": 1, "after": 0}})",
                               R"({"type": "moved", "cursor": 9})", R"({"type": "room"})"}) {
    wires.back()->send(nonsense);
    run(0.05);
    EXPECT_THAT(bo->error().message, testing::HasSubstr("nonsense"));
    run(4);
    expect_agreed(0);
  }
  wires.back()->send(R"({"type": "fireworks"})");
  run(0.1);
  expect_agreed(0);
  wires.back()->send(R"({"type": "joined", "protocol": 2})");
  run(0.1);
  EXPECT_EQ(bo->status(), Status::stopped);
  EXPECT_THAT(bo->error().message, testing::HasSubstr("update the game"));
}

}  // namespace

}  // namespace crokinole
