#pragma once

#include "physics/material.hpp"
#include "physics/slide.hpp"

namespace crokinole {

// The hole acts as one event, at a disc's nearest approach, so that both simulators can share it.

/// A disc with a rounded edge loses its support when its centre is this near the hole's.
constexpr Millimetres drop_radius(HoleRule rule) {
  return rule == HoleRule::lipped ? 13.1 : 11.6;
}

inline bool over_hole(Vec2 at, HoleRule rule) {
  return length_squared(at) < square(drop_radius(rule));
}

/// How far a disc slides before the hole acts on it; kNever if it passes wide or moves away.
inline Millimetres distance_to_hole(Vec2 from, Vec2 heading, HoleRule rule) {
  const Millimetres along = -glm::dot(from, heading);
  if (along <= 0 || std::abs(cross(from, heading)) >= drop_radius(rule)) return kNever;
  return along;
}

struct HoleCrossing {
  bool drops = false;
  /// For a disc that skips over or lips out: turned, and slower.
  Vec2 heading{0, 0};
  MmPerSecond speed = 0;
};

/// What the empty hole does to a disc at its nearest approach `at`.
HoleCrossing cross_hole(Vec2 at, Vec2 heading, MmPerSecond speed, const Material& material);

/// How the far lip throws up a disc that passes. It is seen and heard, and changes no result.
struct Hop {
  Millimetres height = 0;
  Seconds flight = 0;
};

/// For a disc that passes `offset` from the centre.
Hop hop_of(Millimetres offset, MmPerSecond speed);

}  // namespace crokinole
