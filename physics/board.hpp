#pragma once

#include <array>

#include "physics/units.hpp"

namespace crokinole {

// The tournament board. Each size is the nominal one in inches, converted exactly.

/// A disc whose centre passes this is in the ditch.
inline constexpr Millimetres kSurfaceRadius = 330.2;
inline constexpr Millimetres kDitchWidth = 50.8;

/// The middles of the three drawn circles. Discs are shot from the outer one.
inline constexpr Millimetres kFifteenLine = 101.6;
inline constexpr Millimetres kTenLine = 203.2;
inline constexpr Millimetres kOuterLine = 304.8;
inline constexpr Millimetres kLineWidth = 1.6;

inline constexpr Millimetres kDiscRadius = 15.875;
inline constexpr Millimetres kDiscDiameter = 2 * kDiscRadius;
inline constexpr Millimetres kHoleRadius = 17.4625;

/// A disc touches a line when its centre is this near the line's middle. We judge by the outline
/// that a player sees, where a referee would judge by the disc's bottom edge.
inline constexpr Millimetres kLineReach = kDiscRadius + kLineWidth / 2;

inline bool inside_line(Vec2 at, Millimetres line) {
  return length_squared(at) < square(line - kLineReach);
}

/// Neighbouring pegs leave a disc a lane 36.5 mm wide, so each extra millimetre here closes 5% of
/// it.
inline constexpr Millimetres kPegRadius = 4.75;

/// The distance between centres when a disc touches a peg.
inline constexpr Millimetres kPegReach = kDiscRadius + kPegRadius;

/// On the 15 line at 22.5 + 45k degrees, so that each seat faces a gap.
inline constexpr std::array<Vec2, 8> kPegs = [] {
  constexpr Millimetres far = kFifteenLine * 0.92387953251128674;   // cos 22.5 degrees
  constexpr Millimetres near = kFifteenLine * 0.38268343236508977;  // sin 22.5 degrees
  return std::array<Vec2, 8>{Vec2{far, near},  Vec2{near, far},   Vec2{-near, far},
                             Vec2{-far, near}, Vec2{-far, -near}, Vec2{-near, -far},
                             Vec2{near, -far}, Vec2{far, -near}};
}();

}  // namespace crokinole
