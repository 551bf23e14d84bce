#pragma once

#include "game/tree.hpp"
#include "src/scene/disc_sprite.hpp"

namespace crokinole {

// Where discs lie in the ditch, and how far they have spun, is only for show. So it is worked out
// from the turns, and not stored.

/// Adds each disc that a ruling removes, near where `trace` throws it, and clear of those already
/// there. `turns` is how each of the ruling's discs lies.
void add_to_ditch(const Ruling& ruling, const PerDisc<Radians>& turns, const Trace& trace,
                  DiscSprites& ditch);

/// What the turns of a round have left for the next shot.
struct Leavings {
  DiscSprites ditch;
  /// How far each disc on the board has spun.
  PerDisc<Radians> turns;
};

/// For the shot after `node`. Each round starts with an empty ditch.
Leavings leavings_at(const GameTree& tree, NodeId node);

/// How each disc of a shot lies once it is over, the shooter last.
PerDisc<Radians> turns_after(const PerDisc<Radians>& before, const Trace& trace);

/// Everything on the board and in the ditch at `node`.
DiscSprites sprites_at(const GameTree& tree, NodeId node);

/// The same as a turn left them, before any new round is set up.
DiscSprites sprites_after(const GameTree& tree, NodeId turn);

}  // namespace crokinole
