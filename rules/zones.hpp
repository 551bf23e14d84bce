#pragma once

#include "physics/board.hpp"

namespace crokinole {

using Points = int;

inline constexpr Points kTwenty = 20;

/// A disc that touches a line takes the lower value, so one on the outer line is worth nothing.
inline Points zone_points(Vec2 at) {
  return 5 * (int{inside_line(at, kFifteenLine)} + int{inside_line(at, kTenLine)} +
              int{inside_line(at, kOuterLine)});
}

/// Inside or touching the 15 line, as the play-to-the-middle rule asks.
inline bool in_the_middle(Vec2 at) {
  return length_squared(at) <= square(kFifteenLine + kLineReach);
}

}  // namespace crokinole
