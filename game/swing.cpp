#include "game/swing.hpp"

#include <algorithm>

namespace crokinole {

namespace {

/// Slow enough that one swing looks straight, and fast enough that no axis can be counted on.
constexpr double kAxisRadiansPerSecond = 0.5;
/// Waiting for ever must not be the best way to shoot.
constexpr Seconds kTrembleStarts = 6;
constexpr Seconds kTrembleGrows = 6;
constexpr double kWorstTremble = 0.3;

}  // namespace

Swing::Swing(const Sway& sway, Seed seed) : period_(sway.period) {
  Random random(seed);
  phase_ = random.uniform(0, 2 * kPi);
  axis_ = random.uniform(0, 2 * kPi);
}

Vec2 Swing::at(Seconds held) const {
  const Vec2 swing = direction_at(axis_ + kAxisRadiansPerSecond * held) *
                     std::sin(2 * kPi * held / period_ + phase_);
  const Vec2 tremble(std::sin(41 * held + axis_), std::sin(53 * held + phase_));
  const double tired = std::clamp((held - kTrembleStarts) / kTrembleGrows, 0.0, 1.0);
  return swing + tremble * (kWorstTremble * tired);
}

Seconds Swing::next_middle(Seconds held) const {
  return (std::floor(2 * held / period_ + phase_ / kPi) + 1 - phase_ / kPi) * period_ / 2;
}

Shot swung_shot(const Shot& intended, const Sway& sway, Vec2 error) {
  return {intended.start, slipped_velocity(intended.velocity, sway.as_hand(), {error.x, error.y})};
}

}  // namespace crokinole
