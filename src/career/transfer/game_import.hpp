#pragma once

#include "src/career/transfer/player_import.hpp"

namespace crokinole {

/// A game from elsewhere, with its people known by their ids here. Their names and handicaps stay.
/// If none of them plays here, it is someone else's game, and is only practice.
Game adopted(Game game, const PlayerMap& players);

// These two add a file beside any other of its name, and throw InputError if it is not sound.

/// An autosave that only goes further takes the place of the one here.
void import_game(const OfferedFile& file, const PlayerMap& players, Storage& storage,
                 Imported& done);
void import_drill(const OfferedFile& file, Storage& storage, Imported& done);

}  // namespace crokinole
