#pragma once

#include <cstdint>

#include "physics/disc.hpp"

namespace crokinole {

enum class Ending : std::uint8_t { surface, hole, ditch };

struct DiscOutcome {
  /// Where the disc stopped, sank or left the surface.
  Vec2 at;
  Ending ending;
  /// The shooter, or a disc that was struck.
  bool in_play;

  bool operator==(const DiscOutcome&) const = default;
};

/// What a shot did to each disc, in the order given and with the shooter last.
using Outcome = PerDisc<DiscOutcome>;

/// Both simulators stop every disc where it is after this many steps. Real shots need far fewer.
inline constexpr int kMaxSteps = 20000;

}  // namespace crokinole
