#pragma once

#include <algorithm>

#include "physics/units.hpp"

namespace crokinole {

/// From 0 at `start` to 1 at `start + length`, held at both ends.
inline double progress(double now, double start, double length) {
  return std::clamp((now - start) / length, 0.0, 1.0);
}
inline double eased(double share) {
  return share * share * (3 - 2 * share);
}
inline Vec2 between(Vec2 from, Vec2 to, double share) {
  return from + (to - from) * share;
}

}  // namespace crokinole
