#pragma once

#include "game/game.hpp"
#include "game/json_fwd.hpp"
#include "game/record.hpp"

namespace crokinole {

// A saved game in pieces, for a server that stores and sends one turn at a time.

/// Every field but the format, the version and the turns.
Json record_head(const Game& game);
Json turn_json(const GameTree& tree, NodeId node);

/// Checks that it follows from the tree, and adds it. Throws InputError, perhaps after adding it.
void read_turn(const Field& field, GameTree& tree);

}  // namespace crokinole
