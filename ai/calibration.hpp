#pragma once

#include "ai/forecast.hpp"
#include "ai/situation.hpp"

namespace crokinole {

/// Corrects a forecast for what the networks are measured to miss: styles, odd hands, and three or
/// four sides.
class Calibration {
 public:
  /// Changes nothing.
  Calibration() = default;
  explicit Calibration(const Situation& situation);

  /// For a forecast of this position, in the situation's game. The correction shrinks as the round
  /// is played.
  [[nodiscard]] Forecast corrected(Forecast forecast, const Position& position) const;

 private:
  /// What a whole round adds to each side's log-odds of winning it, and to its points.
  PerSide<double> log_odds_{};
  PerSide<double> points_{};
};

}  // namespace crokinole
