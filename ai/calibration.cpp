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

  void add(const Gain& other, double times) {
    log_odds += times * other.log_odds;
    points += times * other.points;
  }
};

/// In singles, from playing open 20s past a peg that turns wide shots back: 2.1% of an even round.
/// The network is not told where a player shoots from.
constexpr Gain kPegGain{.log_odds = 0.09, .points = 1.4};
/// A hand that misses fewer open 20s than this has that much less use for the peg.
constexpr Probability kMissesForPeg = 0.25;

/// With more than two sides, the networks' points hardly follow the hands. The figures are for
/// each unit of open-20 rate.
struct HandWorth {
  /// For a side's rate above the mean of all the sides.
  Gain edge;
  /// To every side's points, for that mean above kNeutralRate.
  double field_points = 0;
  /// For the square of that edge, as one good player among poor ones gains more than one poor
  /// player among good ones loses.
  Gain edge_squared;
};
constexpr HandWorth kAmongThree{.field_points = 22,
                                .edge_squared = {.log_odds = 12, .points = 140}};
constexpr HandWorth kAmongFour{.edge = {.log_odds = 0.9, .points = 19}, .field_points = 49};
/// The mean open-20 rate at which the networks expect as many points as are scored.
constexpr Probability kNeutralRate = 0.48;
/// The networks make up the rest of the field's points once they see a round's first shot.
constexpr double kFieldAfterFirstShot = 0.5;

/// With more than two sides, what the networks miss of shooting last. Shooting first loses as much.
constexpr Gain kHammerGain{.log_odds = 0.22, .points = 5};

/// Where more than two sides add up their points, playing for the game, and so against its leader,
/// is worth as much as this in each round. It is fitted to whole games.
constexpr Gain kPlayingForTheGame{.points = 11};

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
  // A hand that is further behind than this gets no more relief.
  constexpr double kFarBehind = -0.22;
  const auto squared_edge = [&](Side side) {
    return square(std::max(rates[side] - mean, kFarBehind));
  };
  double spread = 0;
  for (Side side = 0; side < lineup.sides; ++side)
    spread += squared_edge(side) / static_cast<double>(lineup.sides);
  PerSide<Gain> gains{};
  for (Side side = 0; side < lineup.sides; ++side) {
    const double edge = rates[side] - mean;
    gains[side].add(worth.edge, ahead * edge);
    gains[side].add(worth.edge_squared, ahead * (squared_edge(side) - spread));
    gains[side].points += ahead * field;
  }
  if (situation.game.value().format.scoring != Scoring::totals) return gains;
  const double share = ahead / static_cast<double>(lineup.sides);
  for (Player player = 0; player < lineup.players; ++player) {
    if (choosing_in(situation, player).outlook != Outlook::winning) continue;
    for (Side side = 0; side < lineup.sides; ++side)
      gains[side].add(kPlayingForTheGame, (side == lineup.side[player] ? ahead : 0) - share);
  }
  return gains;
}

void add_gains_from_order(const Position& position, double ahead, PerSide<Gain>& gains) {
  const std::optional<Player> last = hammer(position);
  if (!last) return;
  const Lineup& lineup = position.lineup();
  const auto last_turn =
      static_cast<std::size_t>(std::ranges::find(lineup.order, *last) - lineup.order.begin());
  for (std::size_t place = 0; place < lineup.turns; ++place) {
    const double lateness =
        2 * static_cast<double>(place) / static_cast<double>(lineup.turns - 1) - 1;
    // Much of it comes with the last few shots.
    gains[lineup.side[lineup.order[(last_turn + 1 + place) % lineup.turns]]].add(
        kHammerGain, lateness * std::sqrt(ahead));
  }
}

}  // namespace

Calibration::Calibration(const Situation& situation, const Position& position) {
  const int shots_left = position.shots_left();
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
    add_gains_from_order(position, ahead, gains);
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
