#pragma once

#include <algorithm>
#include "physics/units.hpp"

namespace crokinole {

/// How much of something may be done: up to `most` at once, and that much again in each `period`.
class RateLimit {
 public:
  RateLimit(std::size_t most, Seconds period)
      : most_(static_cast<double>(most)), per_second_(most_ / period) {}

  [[nodiscard]] bool has(Seconds now) const { return used(now) + 1 <= most_; }
  /// False, and nothing is spent, if none is left.
  bool spend(Seconds now, double cost = 1) {
    if (!has(now)) return false;
    used_ = used(now) + cost;
    at_ = now;
    return true;
  }
  [[nodiscard]] bool whole(Seconds now) const { return used(now) == 0; }

 private:
  [[nodiscard]] double used(Seconds now) const {
    return std::max(0.0, used_ - (now - at_) * per_second_);
  }

  double most_;
  double per_second_;
  double used_ = 0;
  Seconds at_ = 0;
};

}  // namespace crokinole
