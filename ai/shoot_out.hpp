#pragma once

#include "ai/forecast.hpp"
#include "ai/situation.hpp"

namespace crokinole {

/// Says how a shoot-out will end. Only 20s count, so it follows from each player's open-20 rate.
class ShootOut {
 public:
  /// Each rate is measured over `trials` shots.
  ShootOut(const Situation& situation, SideSet contenders, int trials);

  /// Those who tie will shoot again, so a tie is split by their chances then.
  [[nodiscard]] Forecast forecast(const Position& position) const;
  /// In proportion to each side's chance of it, before its first shot.
  [[nodiscard]] const PerSide<double>& edges() const { return edges_; }

 private:
  PerPlayer<Probability> rates_{};
  PerSide<double> edges_{};
  SideSet contenders_;
};

}  // namespace crokinole
