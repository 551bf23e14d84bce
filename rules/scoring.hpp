#pragma once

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
Points lead_of(Side side, const Scores& scores, std::size_t sides);

/// The sides with the highest score, out of `among`.
SideSet leaders(const Scores& scores, SideSet among);

/// Each side's part of the win of a finished round, a tie split evenly.
PerSide<Probability> round_shares(const Scores& points, std::size_t sides);

/// What a finished round adds to the game's score.
Scores round_award(Scoring scoring, const Scores& points, std::size_t sides);

}  // namespace crokinole
