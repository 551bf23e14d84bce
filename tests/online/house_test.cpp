#include <gmock/gmock.h>

#include "game/json_writer.hpp"
#include "physics/boards.hpp"
#include "src/career/transfer/export.hpp"
#include "src/online/online_session.hpp"
#include "src/play/presentation.hpp"
#include "src/room/protocol/trace_json.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/games.hpp"
#include "tests/support/online_world.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;

RoomPlan plan_of(const std::string& text) {
  return read_room_plan(Document(text).root());
}

class House : public testing::Test, protected OnlineWorld {
 protected:
  /// Ann times her shots, against Bo. Each has a presenter.
  void sit_down(const std::string& house) {
    create(R"({"players": ["human", "human"], )" + house + "}");
    ann = &join({.people = {skill_setup(Release::timed).players[0]}});
    bo = &join("Bo");
    hers.sit_at(std::make_unique<RemoteGame>(*ann));
    his.sit_at(std::make_unique<RemoteGame>(*bo));
    each_step = [this] {
      for (PresenterDriver* driver : {&hers, &his}) driver->frame();
    };
    hers.frame_length = his.frame_length = 0.05;
  }
  void she_shoots() {
    hers.shoot(next_aim(hers.game()));
    hers.let_go(Action::shoot);
  }

  RoomClient* ann = nullptr;
  RoomClient* bo = nullptr;
  PresenterDriver hers;
  PresenterDriver his;
};

TEST(Addresses, AreReadAsPeopleTypeThem) {
  EXPECT_EQ(read_web_address(" Example.org:8720 ").text(), "http://example.org:8720/");
  EXPECT_EQ(read_web_address("Example.org/play").text(), "https://example.org/play/");
  for (const std::string near : {"192.168.1.5", "localhost", "den.local", "[::1]"})
    EXPECT_EQ(read_web_address(near).text(), "http://" + near + "/");
  EXPECT_EQ(read_web_address("HTTPS://[::1]/play/index.html?x").text("ws"), "wss://[::1]/play/");
  for (const char* bad : {"", "ftp://a", "a:0", "a:99999", "me@a", "a/b c", "a\r\nHost: b"})
    EXPECT_THAT(error_of([&] { read_web_address(bad); }), testing::HasSubstr("not an address"));
  const Invitation room = read_invitation("Come (https://a.org/x/#room=abcdefgo).");
  EXPECT_EQ(room.link(), "https://a.org/x/#room=ABCDEFG0");
  EXPECT_EQ(read_room_code(fresh_code()).size(), 10);
}

TEST_F(House, TheHostArrangesTheSeatsAndPlayStartsWhenAllAreTaken) {
  RoomClient& host = join({.people = {{.name = "Ann", .profile = 7}},
                           .create = plan_of(R"({"players": ["human", "human"]})")});
  host.send(request::Arrange{plan_of(R"({"players": ["club", "human", "human", "human"]})")});
  host.send(request::Sit{{.name = "Al", .profile = 8}});
  host.send(request::Swap{2, 3});
  host.send(request::Arrange{plan_of(R"({"players": ["club", "human"]})")});
  const RoomClient& watcher = join(JoinOptions{});
  EXPECT_THAT(host.view().own, ElementsAre(1, 3));
  EXPECT_EQ(host.game()->setup.players[3].profile, 8);
  EXPECT_EQ(watcher.game()->setup.players[3].name, "Al");
  EXPECT_EQ(watcher.game()->setup.players[3].profile, kGuest);
  EXPECT_EQ(host.view().watchers, 1);
  EXPECT_EQ(game().tree.size(), 1);

  EXPECT_THAT(join("Bo").view().own, ElementsAre(2));
  run(1);
  EXPECT_EQ(watcher.game()->tree.size(), 2);
}

TEST_F(House, OnlyTheHostArrangesAndTheNextTakesOverWhenTheyLeave) {
  create(R"({"players": ["human", "human", "human"]})");
  RoomClient& first = join("Ann");
  RoomClient& second = join("Bo");
  second.send(request::Swap{0, 1});
  run(0.1);
  first.send(request::Leave{});
  drop(first);
  EXPECT_TRUE(second.view().hosting);
  EXPECT_THAT(second.view().own, ElementsAre(1));
  EXPECT_EQ(second.view().seats[0].presence, Presence::free);
}

TEST_F(House, TheOtherPlayerSeesTheAimAndTheServersOwnTrace) {
  sit_down(R"("table": "waxed")");
  const Shot aim = shot_towards(start_at(Seat::south, 0.5), {20, 0}, 1200);
  hers.presenter().controls().line_up(aim);
  run(1);
  EXPECT_LT(glm::distance(scene_of(his.presenter(), {}).discs.back().at, aim.start), 0.1);
  she_shoots();
  for (int frame = 0; frame < 8; ++frame) {
    run(0.05);
    EXPECT_EQ(his.presenter().phase(), Phase::Kind::watching);
  }
  run(6);
  EXPECT_EQ(his.presenter().phase(), Phase::Kind::aiming);
  EXPECT_EQ(his.game().tree, game().tree);
}

TEST_F(House, AShotWhoseAimWasNotSeenIsLinedUpFirst) {
  using enum Phase::Kind;
  sit_down(R"("coaching": false)");
  each_step = {};
  ann->send(next_shot(game(), true));
  run(0.2);
  EXPECT_THAT(his.run_to(aiming), ElementsAre(waiting, placing, watching, aiming));
}

TEST_F(House, ATraceArrivesTheSameToAHundredthOfAMillimetre) {
  const Game played = play_out(bot_setup({.rounds = 1}, "novice", 3));
  for (NodeId node = 1; node < played.tree.size(); ++node) {
    Turn turn = played.tree.turn(node);
    turn.material = material_of(kUsualBoard);
    const Trace sent = trace_of(played.tree.before(node).position, turn);
    const Trace got = read_trace(Document(one_line(json_of(sent))).root(), sent.legs.size());
    for (DiscIndex disc = 0; disc < sent.legs.size(); ++disc) {
      EXPECT_LT(glm::distance(got.state_at(disc, 0.4).at, sent.state_at(disc, 0.4).at), 0.01);
      EXPECT_NEAR(got.turn_at(disc, 9), sent.turn_at(disc, 9), 0.05);
    }
  }
}

TEST_F(House, AReleasedShotStartsAtOnceAndIsShownOnceHoweverLateTheAnswer) {
  sit_down(R"("coaching": false)");
  wires[0]->mute = true;
  she_shoots();
  EXPECT_EQ(hers.presenter().phase(), Phase::Kind::watching);
  EXPECT_THAT(hers.run_to(Phase::Kind::waiting), testing::SizeIs(2));
  EXPECT_EQ(prompt_of(hers.presenter(), Device::mouse, {}), "Waiting for the server…");
  wires[0]->mute = false;
  for (int frame = 0; frame < 8; ++frame) {
    run(0.05);
    EXPECT_EQ(hers.presenter().phase(), Phase::Kind::waiting);
  }
  EXPECT_EQ(prompt_of(hers.presenter(), Device::mouse, {}), "Waiting for Bo");
}

TEST_F(House, TheHandThatAShotMeasuresReachesEveryone) {
  sit_down(R"("coaching": false)");
  const Hand before = game().setup.players[0].hand;
  hers.presenter().link().set_hand_measure(
      [](const Game& /*game*/, const command::Shoot& /*shoot*/) { return Hand{.angle = 1.5}; });
  she_shoots();
  run(0.2);
  EXPECT_EQ(game().tree.turn(1).hand, before);
  for (const Game& copy : {game(), hers.game(), his.game()})
    EXPECT_EQ(copy.setup.players[0].hand.angle, 1.5);
}

TEST_F(House, AShotThatCannotBeStoredIsAimedAgain) {
  sit_down(R"("coaching": false)");
  she_shoots();
  with_full_disk([&] { run(0.2); });
  EXPECT_EQ(hers.presenter().phase(), Phase::Kind::aiming);
  EXPECT_EQ(hers.game().tree.size(), 1);
}

TEST_F(House, AShotIsTakenBackOnlyByItsOwnPlayer) {
  sit_down(R"("take_backs": true)");
  she_shoots();
  run(6);
  EXPECT_EQ(hers.presenter().link().status().turn_to_undo, 1);
  EXPECT_FALSE(his.presenter().link().status().turn_to_undo);
  his.presenter().go_to(kRoot);
  run(0.2);
  EXPECT_EQ(game().cursor, 1);
  hers.presenter().go_to(kRoot);
  run(0.2);
  EXPECT_EQ(his.presenter().phase(), Phase::Kind::waiting);
  she_shoots();
  run(6);
  EXPECT_EQ(game().tree.parent(2), kRoot);
  EXPECT_EQ(his.game().tree, game().tree);
  EXPECT_TRUE(his.game().assisted);
}

TEST_F(House, TheClockCostsADiscAndStandsWhileThePlayerIsAway) {
  sit_down(R"("shot_clock": 15, "release": "dice")");
  EXPECT_EQ(ann->game()->setup.players[0].technique, Technique{});
  run(10);
  EXPECT_NEAR(bo->clock().value(), 5, 0.5);
  run(7);
  ASSERT_EQ(game().tree.size(), 2);
  EXPECT_THAT(game().match().position.discs, testing::IsEmpty());
  EXPECT_TRUE(bo->game()->tree.turn(1).timed_out);
  EXPECT_THAT(his.presenter().playback().announcement().value().words,
              testing::Not(testing::HasSubstr("oul")));
  each_step = {};
  his.leave();
  drop(*bo);
  run(100);
  EXPECT_EQ(game().tree.size(), 2);
  EXPECT_FALSE(ann->clock());
}

TEST_F(House, AShotThatTheClockTookIsNotThePlayersOwnRelease) {
  sit_down(R"("shot_clock": 1)");
  run(4);
  EXPECT_EQ(game().tree.turn(1).technique.release, Release::dice);
  EXPECT_EQ(ann->game()->setup.players[0].technique.release, Release::timed);
}

TEST_F(House, AShotsTimingReachesTheOthersAndNobodyIsSteadierThanGentle) {
  sit_down(R"("release": "timed")");
  run(1);
  EXPECT_TRUE(hers.presenter().link().status().one_way_to_shoot);
  Controller exact = hers.game().setup.players[0];
  exact.technique.sway = {0, 0, 1.1, 0};
  hers.presenter().request(command::SetController{0, exact});
  run(1);
  EXPECT_EQ(hers.game().setup.players[0].technique.sway, kGentleSway);
  she_shoots();
  run(1);
  EXPECT_LT(his.game().tree.turn(1).timing.value(), -0.4);
}

TEST(Tickets, OneCodeOnTwoServersIsTwoRooms) {
  Home home;
  for (const char* server : {"a.org", "b.org", "a.org"})
    keep_ticket(*home.storage, home.notices, {{read_web_address(server), kTestCode}, server});
  EXPECT_THAT(load_tickets(*home.storage),
              ElementsAre(testing::Field(&RoomTicket::token, "a.org"),
                          testing::Field(&RoomTicket::token, "b.org")));
}

TEST_F(House, ASessionKeepsOneSavedGameOverAReloadAndCountsItOnce) {
  create(
      R"({"players": ["human", "random"], "rules": {"discs": 2, "rounds": 1, "tie_break": "draw"}})");
  Home home;
  std::optional<OnlineSession> session;
  each_step = [&] { session->update(now); };
  JoinOptions join_options{{read_web_address("a.org"), kTestCode}, {{.name = "Ann", .profile = 1}}};
  for (int opened = 0; opened < 3; ++opened) {
    const std::vector<RoomTicket> tickets = load_tickets(*home.storage);
    join_options.token = tickets.empty() ? "" : tickets[0].token;
    session.emplace(static_cast<Sockets&>(*this), *home.storage, home.notices, join_options,
                    tickets.empty() ? RoomTicket{} : tickets[0]);
    run(0.3);
    if (opened == 0) session->client().send(request::Say{2});
    if (opened < 2) session->client().send(next_shot(game()));
    run(1);
  }
  session.reset();
  EXPECT_EQ(load_tickets(*home.storage).at(0).sides.size(), 2);
  EXPECT_EQ(in_english(load_tickets(*home.storage).at(0).title()), "Ann v Random bot");
  const std::vector<ShelvedGame> games = shelved_games(*home.storage);
  ASSERT_EQ(games.size(), 1);
  Game servers = game();
  servers.setup.players[0].profile = 1;
  EXPECT_EQ(open_game(*home.storage, games[0].file), servers);
  EXPECT_EQ(load_statistics(*home.storage, home.notices).games.size(), 1);
  EXPECT_THAT(home.notices, ElementsAre("Ann: Nice shot!"));
  const NamedBytes exported = export_all(*home.storage, home.notices);
  ZipReader zip(exported.bytes);
  for (std::size_t member = 0; member < zip.members().size(); ++member)
    EXPECT_THAT(zip.read(member, SIZE_MAX), testing::Not(testing::HasSubstr(join_options.token)));
}

}  // namespace

}  // namespace crokinole
