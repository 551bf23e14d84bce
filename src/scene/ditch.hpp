#pragma once

#include "game/tree.hpp"
#include "src/scene/disc_sprite.hpp"

namespace crokinole {

// Where discs lie in the ditch is only for show, so it is worked out from the turns and not stored.

/// Whether a disc with this fate ends up in the ditch.
inline bool goes_to_ditch(Fate fate) {
  return fate != Fate::board && fate != Fate::twenty;
}

/// Adds each disc that a ruling removes, near where it left, and clear of those already there.
void add_to_ditch(const Ruling& ruling, DiscSprites& ditch);

/// The ditch as it is for the shot after `node`. Each round starts with an empty one.
DiscSprites ditch_at(const GameTree& tree, NodeId node);

/// Everything on the board and in the ditch at `node`.
DiscSprites sprites_at(const GameTree& tree, NodeId node);

/// The same as a turn left them, before any new round is set up.
DiscSprites sprites_after(const GameTree& tree, NodeId turn);

}  // namespace crokinole
