#pragma once

#include "ai/situation.hpp"

namespace crokinole {

/// A player's hand and level of choice as the network is told them. Each measure stays within about
/// -1 to 1 for any hand, an exact one included.
struct Skill {
  static constexpr int kMeasures = 11;
  std::array<float, kMeasures> measures{};
};

/// Who is playing, and on what.
struct Cast {
  PerPlayer<Skill> skills{};
  Material table;
};

/// How a player is known to choose, or else how the level with the nearest hand does.
Choosing choosing_in(const Situation& situation, Player player);

Cast cast_of(const Situation& situation);

/// About how often a hand sinks an open 20, from a formula: open_twenty_rate plays the shots.
Probability rough_twenty_rate(const Hand& hand, const Material& table);

}  // namespace crokinole
