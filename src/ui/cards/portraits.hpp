#pragma once

#include <string_view>
#include <vector>

#include "physics/units.hpp"

namespace crokinole {

// The rivals' faces, each in a square of 100 from its top left.

using Rgb = std::uint32_t;
inline constexpr Rgb kFaceCream = 0xf6eddc;
inline constexpr double kFaceSize = 100;

/// A convex patch of one colour.
struct Patch {
  std::vector<Vec2> corners;
  Rgb colour = 0;
  /// It is on the face's other side too.
  bool mirrored = false;
};

Patch oval(Vec2 centre, Vec2 radii, Rgb colour, Degrees tilt = 0);
Patch both(Patch patch);

struct Portrait {
  std::string_view name;
  Rgb backdrop = 0;
  /// The left one's place. The mood gives their shape.
  Vec2 eye;
  Rgb eye_colour = 0;
  std::vector<Patch> patches;
  /// It is seen from the side, with one eye.
  bool in_profile = false;
};

/// Null for a bot that is neither a rival nor a ghost.
const Portrait* portrait_of(std::string_view name);

}  // namespace crokinole
