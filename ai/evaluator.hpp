#pragma once

#include "ai/calibration.hpp"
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
  Evaluator(const Situation& situation, const Network& network)
      : Evaluator(situation, network, Calibration(situation)) {}
  Evaluator(const Situation& situation, const Network& network, const Calibration& calibration);

  [[nodiscard]] Forecast forecast(const Position& position) const;
  /// The same for `ruling.next`, but quicker. It must be of a shot from the situation's position.
  [[nodiscard]] Forecast forecast_after(const Ruling& ruling) const;

 private:
  /// `run` gives the network's outputs from the round's points so far, if they are needed.
  [[nodiscard]] Forecast forecast_by(const Position& position, const auto& run) const;

  const Network& network_;
  Calibration calibration_;
  Cast cast_;
  /// Whose turn it is after the situation's shot, and what the network makes of that alone.
  Position next_;
  Network::Partial next_turn_;
  BoardMemory board_;
  std::optional<ShootOut> shoot_out_;
};

}  // namespace crokinole
