#include "ai/calibration.hpp"

#include <algorithm>

#include "ai/cast.hpp"

namespace crokinole {

namespace {

// The figures are for a whole round. They are fitted to single rounds on the usual board, with the
// luck of each shot taken out. The edge among four sides is fitted to whole games as well.

/// What an edge adds to a side's forecast.
struct Gain {
  double log_odds = 0;
  double points = 0;
};

/// In singles, from playing open 20s past a peg that turns wide shots back: 2.1% of an even round.
/// The network is not told where a player shoots from.
constexpr Gain kPegGain{.log_odds = 0.09, .points = 1.4};
/// A hand that misses fewer open 20s than this has that much less use for the peg.
constexpr Probability kMissesForPeg = 0.25;

/// With more than two sides, the networks' points hardly follow the hands. Both figures are for
/// each unit of open-20 rate.
struct HandWorth {
  /// For a side's rate above the mean of all the sides.
  Gain edge;
  /// To every side's points, for that mean above kNeutralRate.
  double field_points = 0;
};
constexpr HandWorth kAmongThree{.edge = {.points = 7}, .field_points = 37};
constexpr HandWorth kAmongFour{.edge = {.log_odds = 0.9, .points = 19}, .field_points = 49};
/// The mean open-20 rate at which the networks expect as many points as are scored.
constexpr Probability kNeutralRate = 0.48;
/// The networks make up the rest of the field's points once they see a round's first shot.
constexpr double kFieldAfterFirstShot = 0.5;

/// Whether the lane from a player's spot passes just clear of a peg.
bool plays_past_peg(const Choosing& choosing) {
  // From the middle of the gap between two pegs. Any further, and the peg is in the way.
  constexpr Degrees kFrom = 5;
  constexpr Degrees kTo = 8;
  constexpr Degrees kBetweenPegs = 45;
  const Degrees off = std::abs(std::remainder(to_degrees(choosing.spot.value_or(0)), kBetweenPegs));
  return off >= kFrom && off < kTo;
}

/// `ahead` is the share of the round that is left.
PerSide<Gain> gains_from_pegs(const Situation& situation, double ahead) {
  PerSide<Gain> gains{};
  const Lineup& lineup = situation.position.lineup();
  for (Player player = 0; player < lineup.players; ++player) {
    if (!plays_past_peg(choosing_in(situation, player))) continue;
    const Probability misses = 1 - rough_twenty_rate(situation.hands[player], situation.material);
    // Most open 20s come early in a round.
    const double use = square(ahead) * std::min(1.0, misses / kMissesForPeg);
    gains[lineup.side[player]] = {use * kPegGain.log_odds, use * kPegGain.points};
  }
  return gains;
}

PerSide<Gain> gains_from_hands(const Situation& situation, double ahead, bool begun) {
  const Lineup& lineup = situation.position.lineup();
  const HandWorth& worth = lineup.sides == 3 ? kAmongThree : kAmongFour;
  PerSide<Probability> rates{};
  Probability mean = 0;
  for (Player player = 0; player < lineup.players; ++player) {
    const Probability rate = rough_twenty_rate(situation.hands[player], situation.material);
    rates[lineup.side[player]] = rate;
    mean += rate / static_cast<double>(lineup.players);
  }
  const double field =
      worth.field_points * (mean - kNeutralRate) * (begun ? kFieldAfterFirstShot : 1);
  PerSide<Gain> gains{};
  for (Side side = 0; side < lineup.sides; ++side) {
    const double edge = rates[side] - mean;
    gains[side] = {ahead * edge * worth.edge.log_odds, ahead * (edge * worth.edge.points + field)};
  }
  return gains;
}

}  // namespace

Calibration::Calibration(const Situation& situation, int shots_left) {
  const Format& format = situation.game.value().format;
  const Lineup& lineup = lineup_of(format.mode);
  const int turns = static_cast<int>(lineup.turns);
  // Nothing was measured for rounds longer than the usual one.
  const double ahead =
      std::min(1.0, static_cast<double>(shots_left) / (turns * lineup.usual_discs));
  PerSide<Gain> gains{};
  if (format.mode == Mode::singles) {
    gains = gains_from_pegs(situation, ahead);
  } else if (lineup.sides > 2) {
    gains = gains_from_hands(situation, ahead, shots_left < turns * format.discs_each);
  }
  for (Side side = 0; side < lineup.sides; ++side) {
    win_[side] = std::exp(gains[side].log_odds);
    points_[side] = gains[side].points;
  }
  tie_ = std::sqrt(win_[0] * win_[1]);
}

Forecast Calibration::corrected(Forecast forecast) const {
  // Keeps every side scoring, however poor the hands.
  constexpr double kMostShareLost = 0.5;
  Probability all = forecast.tie *= tie_;
  for (Side side = 0; side < kMaxSides; ++side) {
    all += forecast.win[side] *= win_[side];
    forecast.points[side] +=
        std::max(points_[side], -kMostShareLost * std::max(0.0, forecast.points[side]));
  }
  forecast.tie /= all;
  for (Probability& win : forecast.win) win /= all;
  return forecast;
}

}  // namespace crokinole
