#pragma once

#include "game/record.hpp"
#include "src/platform/files.hpp"

namespace crokinole {

/// Reads a saved game, and never changes the file. Throws InputError naming the file and the cause.
Game open_game(const Path& path, const WarningSink& warn = {});

/// Makes the folder if need be, and writes the file whole or not at all. Throws InputError.
void save_game(const Path& path, const Game& game);

}  // namespace crokinole
