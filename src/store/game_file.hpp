#pragma once

#include "game/record.hpp"
#include "src/platform/storage.hpp"

namespace crokinole {

// Each reader never changes the file, and throws InputError naming it and the cause.

Game open_game(const Path& path, const WarningSink& warn = {});
Game open_game(const Storage& storage, const StoredName& name);
/// Whether there is a game that was played last, and it is not known to be over. It is quick, so a
/// very long one is not read.
bool last_game_goes_on(Storage& storage);

/// Whole or not at all. Throws InputError.
void save_game(Storage& storage, const StoredName& name, const Game& game);

}  // namespace crokinole
