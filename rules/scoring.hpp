#pragma once

#include <algorithm>
#include <bitset>

#include "rules/position.hpp"
#include "rules/zones.hpp"

namespace crokinole {

enum class Scoring : std::uint8_t { tournament, traditional, totals };
inline constexpr std::array<std::string_view, 3> kScoringNames{"tournament", "traditional",
                                                               "totals"};

using Scores = PerSide<Points>;
using SideSet = std::bitset<kMaxSides>;

inline SideSet all_sides(std::size_t sides) {
  return {(1U << sides) - 1};
}

/// Each side's points in the round so far: the board and its 20s.
Scores round_points(const Position& position);

/// A side's points less those of the best other side.
template <typename Number = Points>
Number lead_of(Side side, const PerSide<Number>& scores, std::size_t sides) {
  Number best_other = scores[side == 0 ? 1 : 0];
  for (Side other = 0; other < sides; ++other) {
    if (other != side) best_other = std::max(best_other, scores[other]);
  }
  return scores[side] - best_other;
}

/// The sides with the highest score, out of `among`.
SideSet leaders(const Scores& scores, SideSet among);

/// Each side's part of the win of a finished round, a tie split evenly.
PerSide<Probability> round_shares(const Scores& points, std::size_t sides);

/// What a finished round adds to the game's score.
Scores round_award(Scoring scoring, const Scores& points, std::size_t sides);

}  // namespace crokinole
