#pragma once

#include "ai/forecast.hpp"
#include "rules/match.hpp"

namespace crokinole {

/// A figure for each side that is not known for sure.
struct Uncertain {
  PerSide<double> mean{};
  PerSide<double> variance{};
};

/// One way for a round to end: with a side's win, or with two sides tied.
struct RoundEnding {
  Probability chance = 0;
  /// What it adds to the game's score.
  Uncertain award;
};
using RoundEndings = InlineVector<RoundEnding, kMaxSides>;

/// Bell curves are taken to be logistic ones, which are quicker. This many of a logistic's units
/// make a standard deviation.
inline constexpr double kSteepness = 1.75;

/// The standard deviation of what the shots that are left will add to one side's lead over another.
double lead_deviation(const Position& position);

/// A forecast tells who wins, and the mean points. This adds by how much each would win.
RoundEndings endings_of(const Forecast& forecast, double deviation, const Format& format);

}  // namespace crokinole
