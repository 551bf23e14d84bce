#pragma once

#include "game/game.hpp"

namespace crokinole {

/// Whether a win in this game would take a player who has beaten `beaten` levels up the ladder. It
/// must be a whole, unassisted game of singles against the next bot, with that bot as it comes.
bool counts_for_ladder(const Game& game, std::size_t beaten);

}  // namespace crokinole
