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
  /// It met another disc while on or past the outer line. A shooter that is still leaving its start
  /// has not.
  bool hit_on_line;
  /// With discs and pegs. The count stops at 255.
  std::uint8_t impacts;
};

/// What a shot did to each disc, in the order given and with the shooter last.
using Outcome = PerDisc<DiscOutcome>;

/// Both simulators stop every disc where it is after this many steps. Real shots need far fewer.
inline constexpr int kMaxSteps = 20000;

}  // namespace crokinole
