#pragma once

#include "ai/forecast.hpp"
#include "ai/situation.hpp"

namespace crokinole {

/// Corrects a forecast for what the networks are measured to miss: styles, odd hands, and
/// three or four sides. It is too little to matter to a shot, but a game adds it up over its
/// rounds.
class Calibration {
 public:
  /// Changes nothing.
  Calibration() = default;
  /// For forecasts of positions that have the same shots left as this one, in the situation's game.
  Calibration(const Situation& situation, const Position& position);

  [[nodiscard]] Forecast corrected(Forecast forecast) const;

 private:
  /// What each side's odds of the round are multiplied by.
  PerSide<double> win_{1, 1, 1, 1};
  /// What is added to each side's points.
  PerSide<double> points_{};
};

}  // namespace crokinole
