#pragma once

#include <cstdint>

#include "physics/hand.hpp"
#include "rules/scoring.hpp"

namespace crokinole {

/// One fact about a position: a row of the network's first layer, and how strongly it holds.
struct Feature {
  std::uint32_t row;
  float weight;
};

using Features = InlineVector<Feature, 3 * kMaxDiscs + 32>;

/// A hand as one number: 0 for an angle of 1.6 and a speed of 0.086, and higher for a shakier one.
using Shakiness = float;
Shakiness shakiness_of(const Hand& hand);

/// A side as the next shooter counts them: its own is 0, and the next to play is 1.
inline Side relative_side(Side side, Side own, std::size_t sides) {
  return side >= own ? side - own : side + sides - own;
}

std::size_t feature_rows(Mode mode);

/// Describes an unfinished round from the next shooter's seat. Changing a feature needs a new fit.
Features features_of(const Position& position, const Scores& points,
                     const PerPlayer<Shakiness>& hands);

}  // namespace crokinole
