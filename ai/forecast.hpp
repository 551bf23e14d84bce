#pragma once

#include "rules/scoring.hpp"

namespace crokinole {

/// How a round is expected to end.
struct Forecast {
  /// With two sides, the chance of an outright win. With more, ties are split in here.
  PerSide<Probability> win{};
  Probability tie = 0;
  PerSide<double> points{};

  [[nodiscard]] Probability share(Side side) const { return win[side] + tie / 2; }

  /// A side's expected points less those of the strongest other side.
  [[nodiscard]] double lead(Side side, std::size_t sides) const {
    return lead_of(side, points, sides);
  }

  void add(const Forecast& other, double weight = 1) {
    for (Side side = 0; side < kMaxSides; ++side) {
      win[side] += weight * other.win[side];
      points[side] += weight * other.points[side];
    }
    tie += weight * other.tie;
  }
};

}  // namespace crokinole
