#pragma once

#include "physics/units.hpp"

namespace crokinole {

inline constexpr MmPerSecond kMaxSpeed = 4000;

/// Every device and every bot yields these four numbers.
struct Shot {
  Vec2 start{0, 0};
  Vec2 velocity{0, 0};

  [[nodiscard]] MmPerSecond speed() const { return glm::length(velocity); }
  [[nodiscard]] Vec2 heading() const { return velocity / speed(); }
  bool operator==(const Shot&) const = default;
};

/// The nearest speed that is legal, with room for the rounding in a velocity's two components.
constexpr MmPerSecond legal_speed(MmPerSecond speed) {
  constexpr MmPerSecond kSlowest = 1;
  constexpr MmPerSecond kFastest = kMaxSpeed - 1e-6;
  if (speed < kSlowest) return kSlowest;
  return speed > kFastest ? kFastest : speed;
}

inline Shot shot_towards(Vec2 start, Vec2 target, MmPerSecond speed) {
  return {start, glm::normalize(target - start) * legal_speed(speed)};
}

}  // namespace crokinole
