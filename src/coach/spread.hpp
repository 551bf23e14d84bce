#pragma once

#include <functional>

#include "ai/decision.hpp"
#include "ai/situation.hpp"
#include "src/coach/plan.hpp"

namespace crokinole {

/// Calls `each` with every trial of a shot: how it left the hand, and what came of that. The draws
/// are always the same, so the live odds, a hint's words and its picture all agree, and the figures
/// hold still when the aim does. In a tight pack each trial is slow, and there are fewer.
void for_each_trial(const Situation& situation, const Shot& shot,
                    const std::function<void(const Shot&, const Outcome&, const Ruling&)>& each);

/// What one shot does, over many slips of the hand.
struct Spread {
  /// With its odds, and its chance of winning.
  Appraisal appraisal;
  PerPlan<Probability> results{};
  /// The shooter stays so near the hole that the next player can glance off it and in.
  Probability near_hole = 0;
  /// The resting place of each disc that moved, in each trial.
  std::vector<Disc> rests;

  [[nodiscard]] Odds odds() const { return appraisal.odds.value_or(Odds{}); }
  [[nodiscard]] Plan likeliest() const;
  /// The 20 or the double if there is a fair chance of it, and else the likeliest valid result.
  [[nodiscard]] Plan plan() const;
};

/// Quick enough to run in every frame, on the calling thread.
Spread spread_of(const Situation& situation, const Shot& shot);

}  // namespace crokinole
