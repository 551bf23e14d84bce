#pragma once

#include "src/server/room_state.hpp"
#include "src/server/storage/room_tables.hpp"

namespace crokinole {

// Between a room's state and its rows in the database.

/// All but its code, lease and maker.
StoredRoom record_of(const RoomState& room, Seconds now);
/// A slow room is idle only once its next move is due.
Seconds idle_from(const RoomState& room, Seconds now);

/// `game` is the text of its latest. Throws InputError if that is damaged.
RoomState load_room(SeatingList list, std::string_view game, Seconds now);

/// Its latest game as anyone may see it, with a seed of 0 until the end.
StoredGame public_game(const RoomState& room);
/// The same for a room that is not in memory. Throws InputError.
StoredGame public_game(RoomTables& tables, const StoredRoom& room);

}  // namespace crokinole
