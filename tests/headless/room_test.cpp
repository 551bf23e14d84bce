#include <gmock/gmock.h>

#include "src/coach/coach_requests.hpp"
#include "src/room/game_feed.hpp"
#include "src/room/local_link.hpp"
#include "src/store/ladder.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Rooms : public testing::Test {
 protected:
  void open(const GameSetup& setup) { room_ = std::make_shared<Room>(Game(setup), jobs_); }
  GameFeed join(PlayerSet players, bool host = false) {
    return GameFeed(local_link(room_, {players, host}));
  }

  static std::vector<RoomEvent> drain(GameFeed& feed) {
    std::vector<RoomEvent> events;
    while (std::optional<RoomEvent> event = feed.next()) events.push_back(*event);
    return events;
  }

  static std::string refusal(GameFeed& feed, const RoomRequest& request) {
    feed.send(request);
    const std::vector<RoomEvent> events = drain(feed);
    return events.size() == 1 && events[0].as<news::Refused>() != nullptr
               ? events[0].as<news::Refused>()->why
               : "not refused";
  }

  InstantJobs jobs_;
  std::shared_ptr<Room> room_;
};

TEST_F(Rooms, PlayBotsExactlyAsASessionDoesAndNumberTheirEvents) {
  const GameSetup setup = bot_setup({.discs_each = 2, .rounds = 2}, "novice", 4);
  open(setup);
  GameFeed host = join(0, true);
  GameFeed watcher = join(0);
  while (!host.game().match().standing.over) {
    host.send(ask::Proceed{host.game().cursor});
    drain(host);
  }
  const std::vector<RoomEvent> events = drain(watcher);
  EXPECT_TRUE(host.game() == play_out(setup));
  EXPECT_TRUE(watcher.game() == host.game());
  for (std::size_t i = 0; i < events.size(); ++i) EXPECT_EQ(events[i].number, i + 1);
  EXPECT_NE(events[4].as<news::RoundEnded>(), nullptr);
  EXPECT_NE(events.back().as<event::GameEnded>(), nullptr);
}

TEST_F(Rooms, LetEachMemberDoOnlyWhatItMay) {
  open({});
  GameFeed north = join(0b10);
  GameFeed watcher = join(0);
  GameFeed south = join(0b01);
  const ask::Shoot shot{1, north_from(0, 875)};
  EXPECT_THAT(refusal(north, shot), HasSubstr("not your turn"));
  EXPECT_THAT(refusal(watcher, shot), HasSubstr("not your turn"));
  EXPECT_THAT(refusal(watcher, command::MarkAssisted{}), HasSubstr("only watch"));
  for (const RoomRequest& request : std::vector<RoomRequest>{
           command::GoTo{kRoot}, command::SetMaterial{}, command::SetController{}, SearchTuning{}})
    EXPECT_THAT(refusal(south, request), HasSubstr("only the host"));
  EXPECT_THAT(refusal(south, ask::Shoot{1, {{0, 0}, {0, 9}}}), HasSubstr("outer line"));
  EXPECT_THAT(refusal(south, ask::Shoot{2, shot.intended}), HasSubstr("not come yet"));
  EXPECT_TRUE(join(0).game() == Game({}));

  south.send(shot);
  south.send(shot);
  EXPECT_EQ(drain(north).size(), 1);
  EXPECT_EQ(north.game().tree.size(), 2);
}

TEST_F(Rooms, DropABotsShotWhenTheGameMovesOnWhileItThinks) {
  GameSetup setup = bot_setup({}, "novice", 1);
  setup.players[0] = {};
  open(setup);
  GameFeed host = join(0b01, true);
  jobs_.held = true;
  host.send(ask::Shoot{1, north_from(0, 875)});
  host.send(ask::Proceed{1});
  host.send(command::GoTo{kRoot});
  jobs_.held = false;
  drain(host);
  EXPECT_EQ(host.game().tree.size(), 2);
  EXPECT_EQ(host.game().cursor, kRoot);
}

TEST_F(Rooms, CallTuningAssistanceAndRefuseItInARatedGame) {
  GameSetup setup = bot_setup({}, "novice", 1);
  setup.players[0] = {.technique = {Release::timed}};
  const std::vector<RoomRequest> requests{
      command::SetController{0, {.hand = kPersonHand, .technique = {Release::timed}}},
      command::SetController{0, {.technique = {Release::dice}}},
      command::SetController{0, {.technique = {Release::timed, {4}}, .tuned = true}},
      SearchTuning{.depth = 2},
      command::SetController{1, {.bot = "novice"}},
      command::SetMaterial{{0.2}},
      command::MarkAssisted{}};
  std::string outcomes;
  for (const GameKind kind : {GameKind::friendly, GameKind::rated, GameKind::tournament}) {
    setup.terms = {kind};
    for (const RoomRequest& request : requests) {
      open(setup);
      GameFeed host = join(0b01, true);
      host.send(request);
      drain(host);
      EXPECT_TRUE(host.game() == join(0).game());
      outcomes += host.game().assisted ? 'a' : (host.game() == Game(setup) ? '-' : 'y');
    }
    outcomes += ' ';
  }
  EXPECT_EQ(outcomes, "yyaaaaa y------ y------ ");
}

/// Loses the second event, and gives every other one twice.
class FaultyLink final : public RoomLink {
 public:
  explicit FaultyLink(std::unique_ptr<RoomLink> link) : link_(std::move(link)) {}
  void send(const RoomRequest& request) override { link_->send(request); }
  std::optional<RoomEvent> receive() override {
    if (repeat_) return std::exchange(repeat_, std::nullopt);
    std::optional<RoomEvent> event = link_->receive();
    if (event && event->number == 2) event = link_->receive();
    if (event && event->as<news::TurnPlayed>() != nullptr) repeat_ = event;
    return event;
  }

 private:
  std::unique_ptr<RoomLink> link_;
  std::optional<RoomEvent> repeat_;
};

TEST_F(Rooms, AFeedThatMissesAnEventStartsAfresh) {
  open(bot_setup({}, "classic", 1));
  GameFeed host = join(0, true);
  GameFeed watcher(std::make_unique<FaultyLink>(local_link(room_, {})));
  for (NodeId node = 0; node < 5; ++node) {
    host.send(ask::Proceed{node});
    drain(host);
    drain(watcher);
  }
  EXPECT_EQ(host.game().cursor, 5);
  EXPECT_TRUE(watcher.game() == host.game());
}

TEST(SystemJobs, GiveWhatTheWorkItselfGivesAndOnlyForTheLatestRequest) {
  const Situation situation{position_with({{{110, -120}, 1}}), {kPersonHand, kPersonHand}};
  const Advice wanted = advise(situation, 7);
  const std::unique_ptr<Jobs> jobs = system_jobs(all_job_kinds());
  Job<AdviceRequest> job(*jobs);
  job.start({{position_with({})}, 1});
  job.start({situation, 7});
  Advice given;
  while (job.busy()) given = job.take().value_or(Advice());
  ASSERT_EQ(given.size(), wanted.size());
  EXPECT_EQ(given.back().reason, wanted.back().reason);
  EXPECT_EQ(given.back().appraisal.shot, wanted.back().appraisal.shot);
  EXPECT_EQ(unpack<Situation>(pack(situation)), situation);
}

}  // namespace

}  // namespace crokinole
