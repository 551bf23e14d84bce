#pragma once

#include "src/coach/contest.hpp"

namespace crokinole {

/// The hand, shaped like a person's usual one, that sinks open 20s at this rate.
Hand hand_for_rate(Probability rate, const Material& material);

/// The open-20 rate as the hand's error is scaled, in even steps from 0 to kWidestScale.
inline constexpr double kWidestScale = 3;
std::vector<Probability> rate_by_error(const Hand& hand, const Material& material);

/// The value of each aim from one start, at one speed.
struct AimMap {
  Vec2 start{0, 0};
  /// Evenly spaced, anticlockwise.
  std::vector<Radians> headings;
  std::vector<double> values;
};
AimMap map_aims(const Situation& situation, const Shot& shot);

/// Rounds of singles between two hands, with the same bot choosing for both.
ContestTotals quick_match(const Hand& first, const Hand& second, const Material& material,
                          const std::stop_token& stop);

}  // namespace crokinole
