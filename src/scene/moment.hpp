#pragma once

#include "game/feats.hpp"
#include "src/scene/board_scene.hpp"
#include "src/scene/sounds.hpp"

namespace crokinole {

/// What makes a shot worth a cheer.
struct Moment {
  Cue cue = Cue::twenty;
  /// When in the shot it is plain to see.
  Seconds time = 0;
  /// Seldom seen, so worth seeing twice.
  bool rare = false;
};

std::optional<Moment> moment_of(const Feats& feats, const Trace& trace);

/// Its rings, sparks and lit paths are over in this time.
inline constexpr Seconds kFlourishTime = 1.1;

/// Adds the flourish for `side`, as it is at `time` in the shot.
void mark_flourish(BoardScene& scene, const Moment& moment, const Trace& trace, Side side,
                   Seconds time);

/// Sparks from the pegs and the hole for a game's winner.
inline constexpr Seconds kCelebrationTime = 2.4;
void mark_celebration(BoardScene& scene, Side side, Seconds time);

}  // namespace crokinole
