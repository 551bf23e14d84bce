#pragma once

#include <cstdint>

#include "ai/cast.hpp"
#include "rules/scoring.hpp"

namespace crokinole {

/// One fact about a position: a row of the network's first layer, and how strongly it holds.
struct Feature {
  std::uint32_t row;
  float weight;
};

using Features = InlineVector<Feature, 4 * kMaxDiscs + 128>;

/// A side as the next shooter counts them: its own is 0, and the next to play is 1.
inline Side relative_side(Side side, Side own, std::size_t sides) {
  return side >= own ? side - own : side + sides - own;
}

/// The rows that all modes share come first, and then the same rows for each relative side.
std::size_t feature_rows(Mode mode);

/// The rows that tell how well the players shoot and choose.
struct Rows {
  std::size_t first;
  std::size_t count;
};
Rows skill_rows();

// An unfinished round, from the next shooter's seat. Changing a feature needs a new fit.

/// The discs and the score.
Features board_features(const Position& position, const Scores& points);
/// The table, who is still to shoot, and how well. It is the same after every shot from a position.
Features turn_features(const Position& position, const Cast& cast);

}  // namespace crokinole
