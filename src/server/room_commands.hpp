#pragma once

#include "src/server/room_step.hpp"

namespace crokinole {

// The part of a room's step that is about its game.

/// Frees the memory of the turns that no take-back can reach.
void forget_old_turns(Game& game);

/// On a dead board or in a crowd, a shot can take a hundred times as long to simulate as usual.
bool shots_may_be_slow(const Game& game);

/// Throws Refusal unless the room is at that stage.
void require_stage(const RoomState& room, RoomStage wanted);

/// Throws Refusal unless the game has waited for its shooter for as long as it must.
void require_overdue(const RoomState& room, const RoomConditions& conditions);

/// The events of a command from a seat's holder. Throws Refusal if they may not give it now.
Events events_of_request(const RoomState& room, int holder, const request::Play& play,
                         const StepContext& context);
/// Those of a bot's shot, or a forfeit.
Events events_of_move(const RoomState& room, const Command& command, const StepContext& context);
/// Those of the disc that the clock drops.
Events events_of_time_out(const RoomState& room, const StepContext& context);

/// Applies them to the room's game and its clock, and notes what is to be stored and said.
void add_events(RoomChange& change, const Events& events, const RoomConditions& conditions);

}  // namespace crokinole
