#pragma once

#include <algorithm>
#include <cstdint>

#include "physics/board.hpp"
#include "physics/material.hpp"

namespace crokinole {

/// Box2D sees a contact only once two bodies overlap, so the table glides this far in. The
/// predictor does too, as a run of bounces among lively pegs would make millimetres of it.
inline constexpr Millimetres kBite = 0.0001;

// The law of one impact, for all that foresees a shot. The table leaves its impacts to Box2D, and a
// test holds the two together.

/// What a disc runs into.
enum class Struck : std::uint8_t { disc, peg };

/// The distance between the centres at the touch.
constexpr Millimetres reach_of(Struck struck) {
  return struck == Struck::peg ? kPegReach : kDiscDiameter;
}

/// The board's own figure. The simulators raise it for faint impacts: see `Bounces`.
constexpr double restitution_of(Struck struck, const Material& material) {
  return struck == Struck::peg ? material.peg_restitution : material.disc_restitution;
}

constexpr double grip_of(Struck struck, const Material& material) {
  return struck == Struck::peg ? material.peg_grip : material.disc_grip;
}

/// What one impact does.
struct Impact {
  /// The velocity that the disc loses and a struck disc gains.
  Vec2 push;
  /// Added to the speed of each disc's rim, anticlockwise.
  MmPerSecond rim_change;
};

/// A disc and another body at the moment when they touch.
class Contact {
 public:
  /// `normal` is the unit vector from the disc's centre to the body's, and `velocity` is the disc's
  /// less the body's.
  Contact(Struck struck, Vec2 normal, Vec2 velocity) : Contact(struck, normal, velocity, 1) {}

  /// The same, with the velocity as a heading and a speed.
  Contact(Struck struck, Vec2 normal, Vec2 heading, MmPerSecond speed)
      : struck_(struck),
        normal_(normal),
        closing_(speed * glm::dot(heading, normal)),
        passing_(speed * cross(normal, heading)) {}

  /// How fast the centres approach.
  [[nodiscard]] MmPerSecond closing() const { return closing_; }

  /// The velocity that the disc loses and a struck disc gains. It is in proportion to the velocity
  /// of approach, so one impact at unit speed tells what speed any wanted result needs.
  [[nodiscard]] Vec2 push(double restitution) const {
    // The closing speed becomes a parting speed, `restitution` times as great. Two discs have equal
    // masses and share that change; a peg does not move, and leaves it all to the disc.
    const double share = struck_ == Struck::peg ? 1 : 0.5;
    return normal_ * (closing_ * (1 + restitution) * share);
  }

  /// The same, on a board, for discs that do not yet spin.
  [[nodiscard]] Vec2 push(const Material& material) const {
    const double restitution = restitution_of(struck_, material);
    const double grip = grip_of(struck_, material);
    return grip > 0 ? impact(restitution, grip, 0).push : push(restitution);
  }

  /// With friction at the contact. `rims` is the sum of the rims' speeds, each anticlockwise.
  [[nodiscard]] Impact impact(double restitution, double grip, MmPerSecond rims) const {
    // An impulse along the tangent changes a uniform disc's velocity by itself and its rim's speed
    // by twice that. So it ends the slip once it is a third of it, or a sixth between two discs.
    const bool peg = struck_ == Struck::peg;
    const MmPerSecond most = grip * std::max(0.0, closing_) * (1 + restitution) * (peg ? 1 : 0.5);
    const MmPerSecond along =
        std::clamp((passing_ + rims) * (peg ? 1.0 / 3 : 1.0 / 6), -most, most);
    return {push(restitution) + left_of(normal_) * along, -2 * along};
  }

 private:
  Struck struck_;
  Vec2 normal_;
  MmPerSecond closing_;
  /// How fast the disc goes past the body, to the left of the normal.
  MmPerSecond passing_;
};

}  // namespace crokinole
