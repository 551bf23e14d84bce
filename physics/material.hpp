#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "physics/units.hpp"

namespace crokinole {

inline constexpr MmPerSecondSquared kGravity = 9810;

/// How the hole treats a disc. `simple` is an estimate, and `lipped` follows a 3D model.
enum class HoleRule : std::uint8_t { simple, lipped };
inline constexpr std::array<std::string_view, 2> kHoleRuleNames{"simple", "lipped"};

/// How a board plays. The defaults are those of `plain`, and stored games rely on them.
struct Material {
  /// Sliding friction. Higher needs harder shots for the same length.
  double friction = 0.10;
  /// At 1 a square hit stops the shooter dead, and follow-through 20s become impossible.
  double disc_restitution = 0.8;
  /// Lower deadens caroms; higher keeps discs rattling between the pegs.
  double peg_restitution = 0.7;
  /// Friction between two rims. At 0 a cut sends the target exactly along the line of centres, and
  /// nothing turns; more throws it further off that line.
  double disc_grip = 0;
  /// The same between a rim and a peg. More takes speed off a glancing carom, and gives it spin.
  double peg_grip = 0;
  HoleRule hole = HoleRule::simple;

  [[nodiscard]] constexpr bool grips() const { return disc_grip > 0 || peg_grip > 0; }

  [[nodiscard]] constexpr MmPerSecondSquared deceleration() const { return friction * kGravity; }
  bool operator==(const Material&) const = default;
};

inline constexpr Range kFrictionRange{0.01, 1};
inline constexpr Range kRestitutionRange{0, 1};
inline constexpr Range kGripRange{0, 2};

}  // namespace crokinole
