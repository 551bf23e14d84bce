#pragma once

#include <vector>

#include "physics/disc.hpp"

namespace crokinole {

/// A disc as it looks in one frame.
struct DiscSprite {
  Vec2 at{0, 0};
  Side side = 0;
  /// The direction that it tips down in; the length is the angle, in radians.
  Vec2 tilt{0, 0};
  /// How far its middle is above where it would be, lying on the surface.
  Millimetres height = 0;
  double size = 1;
  double opacity = 1;
  /// From 0 to 1: the cross on a disc that is about to be removed.
  double marked = 0;
  /// How far it has spun, anticlockwise.
  Radians turn = 0;
};

using DiscSprites = std::vector<DiscSprite>;

/// How high a disc is held while it is moved by hand.
inline constexpr Millimetres kCarriedHeight = 4;

}  // namespace crokinole
