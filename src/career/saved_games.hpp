#pragma once

#include "game/game.hpp"
#include "src/platform/storage.hpp"

namespace crokinole {

/// One of the player's games, with its terms. One that is due in the tournament has its entrants'
/// present names. Throws InputError, naming the file and the cause.
Game open_own_game(Storage& storage, const StoredName& file);

/// Removes the game last played if nobody has shot in it, now that `next` takes its place.
void drop_unplayed_last_game(Storage& storage, const StoredName& next);

}  // namespace crokinole
