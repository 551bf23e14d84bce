#pragma once

#include <algorithm>
#include <cmath>

#include "physics/units.hpp"

namespace crokinole {

/// How a disc turns, from one impact until the next. It does not bend the slide.
///
/// A real disc stops sliding and spinning together (Farkas and others, Physical Review Letters 90,
/// 248302). So the spin falls evenly to end with the slide, unless friction could not stop it so
/// soon.
class Spin {
 public:
  Spin() = default;
  /// For a disc whose rim moves at `rim`, anticlockwise, as it starts to slide at `speed`.
  Spin(MmPerSecond rim, Seconds now, MmPerSecond speed, MmPerSecondSquared slowing)
      : ends_(now + std::max(speed, std::abs(rim) / kRimSlowing) / slowing),
        fall_(ends_ > now ? rim / (ends_ - now) : 0) {}

  [[nodiscard]] MmPerSecond rim_at(Seconds time) const {
    return fall_ * std::max(0.0, ends_ - time);
  }

  [[nodiscard]] Seconds ends() const { return ends_; }
  /// How far the rim moves between two times.
  [[nodiscard]] Millimetres rim_travel(Seconds from, Seconds to) const {
    return fall_ / 2 * (square(std::max(0.0, ends_ - from)) - square(std::max(0.0, ends_ - to)));
  }

 private:
  /// Friction slows the rim of a uniform disc that only spins this many times as fast as it slows
  /// a slide.
  static constexpr double kRimSlowing = 4.0 / 3;

  // Not initialised, so that the predictor pays only for the discs that move. `Spin{}` is no spin.
  Seconds ends_;
  MmPerSecondSquared fall_;
};

}  // namespace crokinole
