#pragma once

#include "game/technique.hpp"

namespace crokinole {

/// A player who flicks open 20s with a mouse, through the table's own input, in whole pixels.
struct SimulatedFlicker {
  /// The standard deviations of their stroke: of its direction, and of the logarithm of its speed.
  Degrees line = 0;
  double weight = 0;
  /// As it is stored. They stroke so much more slowly.
  double strength = 1;

  [[nodiscard]] Probability twenty_rate(int shots, Seed seed) const;
};

}  // namespace crokinole
