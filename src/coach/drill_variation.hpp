#pragma once

#include <stop_token>

#include "ai/decision.hpp"
#include "game/drill.hpp"

namespace crokinole {

/// Which other layout of a drill is wanted.
struct Variation {
  Seed seed = 0;
  /// Not if its words may name a side of the board.
  bool may_mirror = true;

  bool operator==(const Variation&) const = default;
};

/// A drill with its discs moved, and the bot's answer to it.
struct VariedDrill {
  static constexpr std::size_t kMembers = 2;
  Drill drill;
  Appraisal answer;
};

/// The same task in another layout: mirrored, turned a little about the hole, and with each disc
/// nudged within its ring. The bot must make it at least 70% as often as the drill itself; if no
/// layout that is tried allows that, it is the drill itself.
VariedDrill varied(const Drill& drill, const Hand& hand, const Material& material,
                   Variation variation, const std::stop_token& stop = {});

}  // namespace crokinole
