#include "ai/stakes.hpp"

#include <algorithm>

namespace crokinole {

namespace {

/// About what self-play shows between equal two-sided players.
constexpr Probability kTieRate = 0.12;

/// What one side typically gains in a round, and how much that varies.
struct Pace {
  double gain;
  double spread;
};

Pace pace_of(const Format& format) {
  const auto sides = static_cast<double>(format.sides());
  switch (format.scoring) {
    case Scoring::tournament: return {sides == 2 ? 1 : sides + 1, 0.6 * sides};
    case Scoring::traditional: return {30 / sides, 24};
    case Scoring::totals: return {110 / sides, 24};
  }
  return {1, 1};
}

double rounds_to_come(const Format& format, const Standing& standing) {
  if (format.rounds > 0) return std::max(1, format.rounds - standing.round + 1);
  return std::max(1.0, (format.target - std::ranges::max(standing.score)) / pace_of(format).gain);
}

/// Follows every run of wins, ties and losses to the game's end.
Probability counted_chance(const Format& format, const Standing& standing, Side side) {
  const auto then = [&](Points first, Points second) {
    return game_chance(format, after_round(format, standing, {first, second}), side);
  };
  return (1 - kTieRate) / 2 * (then(1, 0) + then(0, 1)) + kTieRate * then(0, 0);
}

/// A lead counts for less the more rounds there are to undo it.
Probability smooth_chance(const Format& format, const Standing& standing, Side side) {
  const double spread = 0.8 * pace_of(format).spread * std::sqrt(rounds_to_come(format, standing));
  double odds_against = 0;
  for (Side other = 0; other < format.sides(); ++other) {
    odds_against += std::exp((standing.score[other] - standing.score[side]) / spread);
  }
  return 1 / odds_against;
}

}  // namespace

Probability game_chance(const Format& format, const Standing& standing, Side side) {
  constexpr double kMostRoundsCounted = 5;
  if (standing.over || standing.stage != Stage::regular) {
    return standing.contenders[side] ? 1.0 / static_cast<double>(standing.contenders.count()) : 0;
  }
  const bool countable = format.scoring == Scoring::tournament && format.sides() == 2 &&
                         rounds_to_come(format, standing) <= kMostRoundsCounted;
  return countable ? counted_chance(format, standing, side) : smooth_chance(format, standing, side);
}

Stakes::Stakes(const Situation& situation, Side side)
    : side_(side), sides_(situation.position.lineup().sides), game_(situation.game) {
  if (game_ && game_->format.rounds == 0 && game_->format.target == 0) game_.reset();
  if (!game_ || sides_ != 2) return;
  if (game_->format.scoring == Scoring::tournament || game_->standing.stage != Stage::regular) {
    const Points own = side == 0 ? 1 : 0;
    results_ = {chance_after({own, 1 - own}), chance_after({0, 0}), chance_after({1 - own, own})};
  }
}

Probability Stakes::chance_after(const Scores& points) const {
  return game_chance(game_->format, after_round(game_->format, game_->standing, points), side_);
}

Probability Stakes::chance(const Forecast& forecast, bool finished) const {
  if (!game_) return forecast.share(side_);
  if (results_) {
    return forecast.win[side_] * results_->win + forecast.tie * results_->tie +
           forecast.win[1 - side_] * results_->loss;
  }
  Scores expected{};
  for (Side side = 0; side < sides_; ++side)
    expected[side] = static_cast<Points>(std::lround(forecast.points[side]));
  if (finished) return chance_after(expected);

  // The margin counts. Take each side in turn as the winner, by the lead that it would then
  // expect: its forecast lead when that is large, and a usual margin when it is not.
  constexpr double kUsualMargin = 20;
  Probability chance = sides_ == 2 ? forecast.tie * chance_after({expected[0], expected[0]}) : 0;
  for (Side winner = 0; winner < sides_; ++winner) {
    const double lead = forecast.lead(winner, sides_);
    const double margin = 5 + (lead + std::hypot(lead, 2 * kUsualMargin)) / 2;
    Scores points = expected;
    points[winner] += static_cast<Points>(std::lround(margin - lead));
    chance += forecast.win[winner] * chance_after(points);
  }
  return chance;
}

}  // namespace crokinole
