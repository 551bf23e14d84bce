#pragma once

#include "game/game.hpp"
#include "game/json_fwd.hpp"
#include "game/record.hpp"

namespace crokinole {

// A saved game in pieces, for a server that stores and sends one turn at a time.

/// Every field but the format, the version and the turns.
Json record_head(const Game& game);
Json turn_json(const GameTree& tree, NodeId node);
Json json_of(const Sway& sway);
Json json_of(const Ghost& ghost);
Ghost read_ghost(const Field& field);

/// Checks that it follows from the tree, and adds it. Throws InputError, perhaps after adding it.
void read_turn(const Field& field, GameTree& tree);
/// The members `release`, `sway` and `flick` of a player or a turn.
Technique read_technique(const Field& parent);

}  // namespace crokinole
