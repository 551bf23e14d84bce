#pragma once

#include "ai/forecast.hpp"
#include "ai/network.hpp"
#include "ai/shoot_out.hpp"
#include "ai/situation.hpp"

namespace crokinole {

/// The forecast of a round that ends with these points.
Forecast certain_forecast(const Scores& points, std::size_t sides);

/// Says how the round will end from any position that follows a situation. A finished round is
/// scored exactly, and a win that cannot be lost outranks every estimate.
class Evaluator {
 public:
  Evaluator(const Situation& situation, const Network& network);

  [[nodiscard]] Forecast forecast(const Position& position) const;

 private:
  [[nodiscard]] Forecast estimate(const Position& position, const Scores& points) const;

  const Network& network_;
  Cast cast_;
  /// Whose turn it is after the situation's shot, and what the network makes of that alone.
  Position next_;
  Network::Partial next_turn_{};
  std::optional<ShootOut> shoot_out_;
};

}  // namespace crokinole
