#pragma once

#include <algorithm>

#include "physics/units.hpp"

namespace crokinole {

/// The restitution of each impact in one shot, for both simulators.
///
/// Discs that lean on each other would collide infinitely often in a finite time. So the faintest
/// impacts are elastic, and in a pack that goes on rattling ever harder ones are too.
class Bounces {
 public:
  double next(MmPerSecond closing, double nominal) {
    constexpr MmPerSecond kSlowestParting = 2;
    /// Far more than any shot among scattered discs has.
    constexpr int kUsualImpacts = 50;
    constexpr MmPerSecond kRisePerImpact = 10;
    const MmPerSecond parting =
        kSlowestParting + kRisePerImpact * std::max(0, ++count_ - kUsualImpacts);
    return closing * nominal >= parting ? nominal : std::min(1.0, parting / closing);
  }

  [[nodiscard]] int count() const { return count_; }

 private:
  int count_ = 0;
};

}  // namespace crokinole
