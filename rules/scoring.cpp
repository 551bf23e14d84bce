#include "rules/scoring.hpp"

#include <algorithm>
#include <limits>

namespace crokinole {

namespace {

/// 2 for each side beaten and 1 for each side tied gives 2/1/0 with two sides. With more, last
/// place also gets 2, which gives 6/4/2 or 8/6/4/2 with ties sharing the mean.
Points tournament_award(Side side, const Scores& points, std::size_t sides) {
  Points award = sides > 2 ? 2 : 0;
  for (Side other = 0; other < sides; ++other) {
    if (other != side)
      award += int{points[side] >= points[other]} + int{points[side] > points[other]};
  }
  return award;
}

}  // namespace

Scores round_points(const Position& position) {
  Scores points{};
  for (Side side = 0; side < kMaxSides; ++side) points[side] = kTwenty * position.twenties[side];
  for (const Disc& disc : position.discs) points[disc.side] += zone_points(disc.at);
  return points;
}

SideSet leaders(const Scores& scores, SideSet among) {
  Points best = std::numeric_limits<Points>::min();
  for (Side side = 0; side < kMaxSides; ++side) {
    if (among[side]) best = std::max(best, scores[side]);
  }
  for (Side side = 0; side < kMaxSides; ++side) among[side] = among[side] && scores[side] == best;
  return among;
}

PerSide<Probability> round_shares(const Scores& points, std::size_t sides) {
  const SideSet winners = leaders(points, all_sides(sides));
  PerSide<Probability> shares{};
  for (Side side = 0; side < sides; ++side) {
    if (winners[side]) shares[side] = 1.0 / static_cast<double>(winners.count());
  }
  return shares;
}

Scores round_award(Scoring scoring, const Scores& points, std::size_t sides) {
  Scores award{};
  for (Side side = 0; side < sides; ++side) {
    switch (scoring) {
      case Scoring::tournament: award[side] = tournament_award(side, points, sides); break;
      case Scoring::traditional: award[side] = std::max(0, lead_of(side, points, sides)); break;
      case Scoring::totals: award[side] = points[side]; break;
    }
  }
  return award;
}

}  // namespace crokinole
