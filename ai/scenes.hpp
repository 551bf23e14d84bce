#pragma once

#include "ai/situation.hpp"

namespace crokinole {

/// A seeded position and shot. Tests and benchmarks share these.
struct Scene {
  Position position;
  Shot shot;
};

/// Discs of every side, thicker towards the middle as in play. Any player may be the shooter.
Position random_position(Mode mode, std::size_t discs, Random& random);

/// A random position with one of the shots that a bot would sample in it.
Scene random_scene(Mode mode, std::size_t discs, Random& random);

}  // namespace crokinole
