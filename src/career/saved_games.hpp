#pragma once

#include "game/game.hpp"
#include "src/platform/storage.hpp"
#include "src/store/library.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// One of the player's games, with its terms. One that is due in the tournament has its entrants'
/// present names. Throws InputError, naming the file and the cause.
Game open_own_game(Storage& storage, const StoredName& file);
/// The same, only for an autosave that is sound, and whose result on strict terms is still open.
std::optional<Game> contested_game(Storage& storage, const StoredName& file);

/// Removes the game last played if nobody has shot in it, now that `next` takes its place.
void drop_unplayed_last_game(Storage& storage, const StoredName& next);

// Each of the rest throws InputError, with a sentence for the player, and then changes nothing.

/// Moves a game to Shelf::deleted. A rated game that is under way is given up, and comes back as a
/// friendly. Results that it has had stay.
void delete_game(Storage& storage, Notices& notices, const ShelvedGame& game);
void restore_game(Storage& storage, const ShelvedGame& deleted);

}  // namespace crokinole
