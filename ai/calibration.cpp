#include "ai/calibration.hpp"

#include <algorithm>

#include "ai/cast.hpp"
#include "ai/rivals.hpp"

namespace crokinole {

namespace {

// The figures are for a whole round, and are fitted to whole games on the usual board.

/// What an edge adds to a side's forecast.
struct Gain {
  double log_odds = 0;
  double points = 0;

  void add(const Gain& other, double times) {
    log_odds += times * other.log_odds;
    points += times * other.points;
  }
};

/// For each unit by which a side's open-20 rate is above the mean of all the sides'.
constexpr Gain kEdge{.log_odds = 0.5, .points = 7};
/// On top of that, where four sides add up their points. That game is over in two or three rounds.
constexpr Gain kEdgeInTotalsOfFour{.log_odds = 0.9, .points = 14};

/// Where the sides add up their points, playing for the game, and so against its leader, is worth
/// as much as this in each round.
constexpr Gain kPlayingForTheGame{.points = 2};

/// For each unit of log-odds by which a player is overrated.
constexpr Gain kLoss{.log_odds = -1, .points = -15};

/// In the log-odds of a round, as levels and rivals show in `arena`. The networks know nothing of
/// styles, and have seldom met hands as poor and as lopsided as three of the rivals'.
double overrating_of(const Situation& situation, Player player) {
  constexpr std::array<double, kStyleNames.size()> kStyleCosts{0, 0.15, 0.32, 0.5, 0.6};
  const std::optional<Choosing>& known = situation.choosing[player];
  double overrating = known ? kStyleCosts[index_of(known->style)] : 0;
  for (const Rival& rival : rivals()) {
    if (rival.odd_hand > 0 && situation.hands[player] == rival.bot().hand)
      overrating += rival.odd_hand;
  }
  return overrating;
}

}  // namespace

Calibration::Calibration(const Situation& situation) {
  const Lineup& lineup = situation.position.lineup();
  const bool totals = situation.game && situation.game->format.scoring == Scoring::totals;
  PerSide<Gain> gains{};
  for (Player player = 0; player < lineup.players; ++player) {
    const Side side = lineup.side[player];
    Gain& gain = gains[side];
    gain.add(kLoss, overrating_of(situation, player) / lineup.players_on(side));
    if (lineup.sides == 2) continue;
    const double rate = rough_twenty_rate(situation.hands[player], situation.material);
    gain.add(kEdge, rate);
    if (totals && lineup.sides == 4) gain.add(kEdgeInTotalsOfFour, rate);
    if (totals && choosing_in(situation, player).outlook == Outlook::winning)
      gain.add(kPlayingForTheGame, 1);
  }
  Gain all;
  for (const Gain& gain : gains) all.add(gain, 1);
  for (Side side = 0; side < lineup.sides; ++side) {
    gains[side].add(all, -1 / static_cast<double>(lineup.sides));
    log_odds_[side] = gains[side].log_odds;
    points_[side] = gains[side].points;
  }
}

Forecast Calibration::corrected(Forecast forecast, const Position& position) const {
  if (log_odds_ == PerSide<double>{} && points_ == PerSide<double>{}) return forecast;
  const Lineup& lineup = position.lineup();
  // The share of a round that is left. Nothing was measured for longer rounds than the usual one.
  const double ahead = std::min(
      1.0, position.shots_left() / (static_cast<double>(lineup.sides) * lineup.usual_discs));
  // Keeps every side scoring, however poor the hands.
  constexpr double kMostShareLost = 0.5;
  Probability all = forecast.tie;
  for (Side side = 0; side < lineup.sides; ++side) {
    all += forecast.win[side] *= std::exp(ahead * log_odds_[side]);
    forecast.points[side] +=
        std::max(ahead * points_[side], -kMostShareLost * std::max(0.0, forecast.points[side]));
  }
  forecast.tie /= all;
  for (Probability& win : forecast.win) win /= all;
  return forecast;
}

}  // namespace crokinole
