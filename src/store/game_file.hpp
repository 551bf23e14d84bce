#pragma once

#include "game/record.hpp"
#include "src/platform/storage.hpp"

namespace crokinole {

// Each reader never changes the file, and throws InputError naming it and the cause.

Game open_game(const Path& path, const WarningSink& warn = {});
/// Where the release that saved it left the way to shoot to the settings, those here fill it in.
Game open_game(const Storage& storage, const StoredName& name);

/// Whole or not at all. Throws InputError.
void save_game(Storage& storage, const StoredName& name, const Game& game);

struct LastGame {
  bool unfinished = false;
  /// "Ann v Bo", if it could be read.
  Message players;
};
/// It is quick, so a very long game is not read. That counts as unfinished, as does a damaged one.
/// Nothing while the game is being loaded.
std::optional<LastGame> state_of_last_game(Storage& storage);

}  // namespace crokinole
