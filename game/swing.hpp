#pragma once

#include "game/technique.hpp"

namespace crokinole {

/// A line within this of the aim drops an open 20, and is the green of the gauge.
inline constexpr Degrees kCleanAngle = 1.6;

/// The error of a timed shot while it is held. It swings through the middle along an axis that
/// turns slowly. It is given as shares of the sway: anticlockwise, and heavier.
class Swing {
 public:
  /// The seed gives the phase and the axis, so that a tap is blind.
  Swing(const Sway& sway, Seed seed);

  [[nodiscard]] Vec2 at(Seconds held) const;
  /// When it next goes through the middle.
  [[nodiscard]] Seconds next_middle(Seconds held) const;

 private:
  Seconds period_;
  Radians phase_;
  Radians axis_;
};

/// The shot that leaves when `intended` is let go with this error.
Shot swung_shot(const Shot& intended, const Sway& sway, Vec2 error);

}  // namespace crokinole
