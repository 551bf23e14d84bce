#pragma once

#include "physics/slide.hpp"

namespace crokinole {

// The hole acts as one event, at a disc's nearest approach, so that both simulators can share it.

/// A disc with a rounded edge loses its support when its centre is this near the hole's.
inline constexpr Millimetres kDropRadius = 11.6;

/// The fastest that a disc can cross the very middle and still drop. It sets how much a 20
/// forgives too much weight.
inline constexpr MmPerSecond kDropSpeed = 900;

inline bool over_hole(Vec2 at) {
  return length_squared(at) < square(kDropRadius);
}

/// How far a disc slides before the hole acts on it; kNever if it passes wide or moves away.
inline Millimetres distance_to_hole(Vec2 from, Vec2 heading) {
  const Millimetres along = -glm::dot(from, heading);
  if (along <= 0 || std::abs(cross(from, heading)) >= kDropRadius) return kNever;
  return along;
}

struct HoleCrossing {
  bool drops = false;
  /// For a disc that skips over or lips out: turned towards the hole's centre, and slower.
  Vec2 heading{0, 0};
  MmPerSecond speed = 0;
};

/// What the empty hole does to a disc at its nearest approach `at`.
HoleCrossing cross_hole(Vec2 at, Vec2 heading, MmPerSecond speed);

}  // namespace crokinole
