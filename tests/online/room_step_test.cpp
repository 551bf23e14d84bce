#include <gmock/gmock.h>

#include "src/server/room_step.hpp"
#include "tests/support/games.hpp"
#include "tests/support/online_world.hpp"

namespace crokinole {

namespace {

/// A room's rules alone, with no database and with chance that is fixed.
class RoomSteps : public testing::Test {
 protected:
  RoomSteps() {
    take(room_input::Opened{});
    for (const PeerPtr& peer : {ann, bo})
      take(room_input::Asked{peer, request::Join{{.hand = kPersonHand}}});
  }

  RoomChange try_out(const RoomInput& input) {
    return step_room(
        room, input,
        {{now, limits}, [] { return Seed{7}; }, [this] { return std::to_string(++tokens); }});
  }
  RoomChange take(const RoomInput& input) {
    RoomChange change = try_out(input);
    room = change.after;
    return change;
  }

  const RoomPlan plan =
      read_room_plan(Document(R"({"players": ["human", "human"], "shot_clock": 10})").root());
  RoomState room{{plan}, Game(plan.setup), 0};
  Limits limits;
  Seconds now = 100;
  int tokens = 0;
  PeerPtr ann = std::make_shared<Wire>();
  PeerPtr bo = std::make_shared<Wire>();
};

TEST_F(RoomSteps, GiveTheSameChangeEachTimeAndLeaveTheRoomAsItWas) {
  const room_input::Asked shot{ann, next_shot(room.game)};
  const RoomChange change = try_out(shot);
  EXPECT_TRUE(change.must_store);
  EXPECT_EQ(change.new_turns.size(), 1);
  EXPECT_EQ(change.after.game.cursor, 1);
  EXPECT_EQ(room.game.cursor, kRoot);
  EXPECT_EQ(try_out(shot).messages, change.messages);
}

TEST_F(RoomSteps, LeaveASeatAsItIsWhenItsShotIsMadeInAnotherWay) {
  const Controller seated = room.game.setup.players[0];
  take(room_input::Asked{ann, next_shot(room.game, true)});
  EXPECT_EQ(room.game.tree.turn(1).technique.release, Release::timed);
  EXPECT_EQ(room.game.setup.players[0], seated);
}

TEST_F(RoomSteps, RefuseTheCommandsThatAreOnlyForAGameOnOneMachine) {
  for (const Command& command : std::vector<Command>{command::Forfeit{}, command::SetMaterial{},
                                                     SearchTuning{}, command::MakeFriendly{}}) {
    EXPECT_EQ(type_of(request::Play{command}), "");
    EXPECT_THROW(try_out(room_input::Asked{ann, request::Play{command}}), Refusal);
  }
}

TEST_F(RoomSteps, RunTheClockOnlyForSomeoneWhoIsHere) {
  RoomState silent = room;
  for (int second = 0; second < 12; ++second) room.note_sign_of_life(1, {++now, limits});
  EXPECT_TRUE(room.out_of_time({now, limits}));
  silent.note_sign_of_life(1, {now, limits});
  EXPECT_EQ(silent.view_for(kWatcher, {now, limits}).clock, 10);
  EXPECT_THAT(take(room_input::ClockRanOut{}).messages,
              testing::ElementsAre(testing::HasSubstr(R"("timed_out":true)")));
  EXPECT_GT(room.clock_left, 10);
}

}  // namespace

}  // namespace crokinole
