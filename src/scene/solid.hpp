#pragma once

#include <glm/vec3.hpp>

#include "physics/board.hpp"

namespace crokinole {

// The third dimension, which is only for show: the physics is flat.

/// In millimetres. z is up, and 0 on the playing surface.
using Vec3 = glm::dvec3;

inline constexpr Millimetres kDiscThickness = 9.5;
inline constexpr Millimetres kHoleDepth = 6.4;
inline constexpr Millimetres kDitchDepth = 13;
inline constexpr Millimetres kPegHeight = 23;

/// The inside and the outside of the rail, whose top is half round.
inline constexpr Millimetres kDitchRadius = kSurfaceRadius + kDitchWidth;
inline constexpr Millimetres kBoardRadius = kDitchRadius + 18;
inline constexpr Millimetres kRailHeight = 19;
/// How far below the surface the cloth lies.
inline constexpr Millimetres kBaseDepth = 30;

}  // namespace crokinole
