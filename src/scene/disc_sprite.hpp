#pragma once

#include <vector>

#include "physics/disc.hpp"

namespace crokinole {

/// A disc as it looks in one frame.
struct DiscSprite {
  Vec2 at{0, 0};
  Side side = 0;
  /// The direction that it tips in; the length is the sine of the tilt.
  Vec2 tilt{0, 0};
  /// -1 is down in the hole or the ditch, 0 on the surface, and 1 lifted off it.
  double height = 0;
  double size = 1;
  double opacity = 1;
  /// From 0 to 1: the cross on a disc that is about to be removed.
  double marked = 0;
  /// How far it has spun, anticlockwise.
  Radians turn = 0;
};

using DiscSprites = std::vector<DiscSprite>;

inline DiscSprites sprites_of(const Discs& discs) {
  DiscSprites sprites;
  for (const Disc& disc : discs) sprites.push_back({disc.at, disc.side});
  return sprites;
}

}  // namespace crokinole
