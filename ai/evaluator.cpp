#include "ai/evaluator.hpp"

#include <algorithm>

#include "ai/bot.hpp"

namespace crokinole {

namespace {

/// The side, if any, whose 20s beat the most that every other side could still make.
std::optional<Side> sure_winner(const Position& position) {
  const Lineup& lineup = position.lineup();
  PerSide<int> most = position.most_twenties();
  for (const Disc& disc : position.discs) ++most[disc.side];

  const auto leader =
      static_cast<Side>(std::ranges::max_element(position.twenties) - position.twenties.begin());
  most[leader] = position.twenties[leader];
  return lead_of(leader, most, lineup.sides) > 0 ? std::optional(leader) : std::nullopt;
}

Forecast estimate(const Position& position, const Scores& points, const Weights::Outputs& outputs) {
  // Keeps every estimate short of certainty.
  constexpr Probability kDoubt = 0.002;
  const std::size_t sides = position.lineup().sides;
  const auto chances = Weights::chances(outputs, sides);

  Forecast forecast;
  forecast.tie = (1 - kDoubt) * chances[Weights::kTieOutput];
  for (Side side = 0; side < sides; ++side) {
    const Side relative = relative_side(side, position.side(), sides);
    forecast.win[side] = (1 - kDoubt) * chances[relative] + kDoubt / static_cast<double>(sides);
    forecast.points[side] =
        points[side] + double{Weights::kPointsPerUnit * outputs[Weights::kPointsOutput + relative]};
  }
  return forecast;
}

}  // namespace

Forecast certain_forecast(const Scores& points, std::size_t sides) {
  Forecast forecast;
  std::ranges::copy(points, forecast.points.begin());
  if (sides == 2 && points[0] == points[1]) {
    forecast.tie = 1;
  } else {
    forecast.win = round_shares(points, sides);
  }
  return forecast;
}

Evaluator::Evaluator(const Situation& situation, const Network& network,
                     const Calibration& calibration)
    : network_(network),
      calibration_(calibration),
      cast_(cast_of(situation)),
      next_(with_turn_passed(situation.position)),
      next_turn_(network_.begin(turn_features(next_, cast_))),
      board_(situation.position.discs, next_) {
  if (situation.game && situation.game->standing.stage == Stage::shoot_out)
    shoot_out_.emplace(situation, situation.game->standing.contenders, kRateTrials);
}

Forecast Evaluator::forecast_by(const Position& position, const auto& run) const {
  if (shoot_out_) return shoot_out_->forecast(position);
  const Scores points = round_points(position);
  if (position.round_over()) return certain_forecast(points, position.lineup().sides);

  Forecast forecast = calibration_.corrected(estimate(position, points, run(points)), position);
  if (const std::optional<Side> winner = sure_winner(position)) {
    forecast.win = {};
    forecast.win[*winner] = 1;
    forecast.tie = 0;
  }
  return forecast;
}

Forecast Evaluator::forecast(const Position& position) const {
  return forecast_by(position, [&](const Scores& points) {
    const bool foreseen = position.turn == next_.turn && position.left == next_.left;
    return network_.finish(foreseen ? next_turn_ : network_.begin(turn_features(position, cast_)),
                           board_features(position, points));
  });
}

Forecast Evaluator::forecast_after(const Ruling& ruling) const {
  return forecast_by(ruling.next, [&](const Scores& points) {
    return network_.finish(next_turn_, board_.features_after(ruling.discs, ruling.next, points));
  });
}

}  // namespace crokinole
