#pragma once

#include <algorithm>
#include <limits>

#include "physics/board.hpp"

namespace crokinole {

// The formulas for a disc that slides straight and slows at a constant rate.

inline constexpr double kNever = std::numeric_limits<double>::infinity();

inline Millimetres stopping_distance(MmPerSecond speed, MmPerSecondSquared slowing) {
  return square(speed) / (2 * slowing);
}

/// The speed that leaves `arriving` after sliding for `distance`.
inline MmPerSecond speed_to_reach(Millimetres distance, MmPerSecondSquared slowing,
                                  MmPerSecond arriving = 0) {
  return std::sqrt(square(arriving) + 2 * slowing * distance);
}

/// Zero if the disc stops sooner.
inline MmPerSecond speed_after(Millimetres distance, MmPerSecond speed,
                               MmPerSecondSquared slowing) {
  return std::sqrt(std::max(0.0, square(speed) - 2 * slowing * distance));
}

/// The time to stop, if the disc stops sooner.
inline Seconds time_to_slide(Millimetres distance, MmPerSecond speed, MmPerSecondSquared slowing) {
  return (speed - speed_after(distance, speed, slowing)) / slowing;
}

/// `time` must not be past the stop.
inline Millimetres distance_slid(Seconds time, MmPerSecond speed, MmPerSecondSquared slowing) {
  return time * (speed - 0.5 * slowing * time);
}

/// How far a centre goes along the unit vector `heading` before it is within `reach` of `centre`;
/// kNever if it passes by or moves away.
inline Millimetres distance_to_touch(Vec2 from, Vec2 heading, Vec2 centre, Millimetres reach) {
  const Vec2 offset = centre - from;
  const Millimetres along = glm::dot(offset, heading);
  const double depth = square(reach) - square(cross(heading, offset));
  if (along <= 0 || depth <= 0) return kNever;
  return std::max(0.0, along - std::sqrt(depth));
}

inline Millimetres distance_to_edge(Vec2 from, Vec2 heading) {
  const Millimetres along = glm::dot(from, heading);
  const double room = square(along) + square(kSurfaceRadius) - length_squared(from);
  return std::max(0.0, std::sqrt(std::max(0.0, room)) - along);
}

/// No contact can come sooner than this for two bodies with a `gap` that grows at `opening`, when
/// their relative acceleration is at most `pull`. It is the root of gap + opening t - pull t^2 / 2.
inline Seconds time_without_contact(Millimetres gap, MmPerSecond opening, MmPerSecondSquared pull) {
  const double root = std::sqrt(square(opening) + 2 * pull * gap);
  // The second form of the same root keeps its precision when the bodies close fast.
  return opening >= 0 ? (opening + root) / pull : 2 * gap / (root - opening);
}

}  // namespace crokinole
