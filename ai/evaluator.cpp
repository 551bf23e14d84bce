#include "ai/evaluator.hpp"

#include <algorithm>

namespace crokinole {

namespace {

/// The side, if any, whose 20s beat the most that every other side could still make.
std::optional<Side> sure_winner(const Position& position) {
  const Lineup& lineup = position.lineup();
  PerSide<int> most = position.twenties;
  for (Player player = 0; player < lineup.players; ++player)
    most[lineup.side[player]] += position.left[player];
  for (const Disc& disc : position.discs) ++most[disc.side];

  const auto leader =
      static_cast<Side>(std::ranges::max_element(position.twenties) - position.twenties.begin());
  most[leader] = position.twenties[leader];
  return lead_of(leader, most, lineup.sides) > 0 ? std::optional(leader) : std::nullopt;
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

Evaluator::Evaluator(const Situation& situation, const Network& network) : network_(network) {
  std::ranges::transform(situation.hands, hands_.begin(), shakiness_of);
  if (situation.game && situation.game->standing.stage == Stage::shoot_out)
    shoot_out_.emplace(situation, situation.game->standing.contenders);
}

Forecast Evaluator::forecast(const Position& position) const {
  if (shoot_out_) return shoot_out_->forecast(position);
  const Scores points = round_points(position);
  if (position.round_over()) return certain_forecast(points, position.lineup().sides);

  Forecast forecast = estimate(position, points);
  if (const std::optional<Side> winner = sure_winner(position)) {
    forecast.win = {};
    forecast.win[*winner] = 1;
    forecast.tie = 0;
  }
  return forecast;
}

Forecast Evaluator::estimate(const Position& position, const Scores& points) const {
  // Keeps every estimate short of certainty.
  constexpr Probability kDoubt = 0.002;
  const std::size_t sides = position.lineup().sides;
  const Network::Activations activations = network_.run(features_of(position, points, hands_));
  const auto chances = Network::chances(activations, sides);

  Forecast forecast;
  forecast.tie = (1 - kDoubt) * chances[Network::kTieOutput];
  for (Side side = 0; side < sides; ++side) {
    const Side relative = relative_side(side, position.side(), sides);
    forecast.win[side] = (1 - kDoubt) * chances[relative] + kDoubt / static_cast<double>(sides);
    forecast.points[side] =
        points[side] +
        double{Network::kPointsPerUnit * activations.output[Network::kPointsOutput + relative]};
  }
  return forecast;
}

}  // namespace crokinole
