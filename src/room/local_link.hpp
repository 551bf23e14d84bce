#pragma once

#include "src/room/room.hpp"

namespace crokinole {

/// Joins a room in this process, which lives as long as anyone is in it. Listening to the link is
/// what lets the room's bots move.
std::unique_ptr<RoomLink> local_link(std::shared_ptr<Room> room, const Role& role);

/// A new room for a game on this machine alone, joined as its host with every seat.
std::unique_ptr<RoomLink> local_game(Game game, Jobs& jobs);

}  // namespace crokinole
