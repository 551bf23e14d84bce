#pragma once

#include "ai/forecast.hpp"
#include "ai/situation.hpp"

namespace crokinole {

/// Says how a shoot-out will end. Only 20s count, so it follows from each player's open-20 rate.
class ShootOut {
 public:
  ShootOut(const Situation& situation, SideSet contenders);

  /// A tie is split between those who tie, as they will shoot again.
  [[nodiscard]] Forecast forecast(const Position& position) const;

 private:
  PerPlayer<Probability> rates_{};
  SideSet contenders_;
};

}  // namespace crokinole
