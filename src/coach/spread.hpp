#pragma once

#include "ai/effort.hpp"
#include "ai/judge.hpp"
#include "src/coach/plan.hpp"

namespace crokinole {

/// The trials of one shot. The draws are always the same, so the live odds, a hint's words and its
/// picture all agree, and the figures hold still when the aim does. In a tight pack each trial is
/// slow, and there are fewer.
class Trials {
 public:
  static constexpr int kCount = 400;
  /// Is given how the shot left the hand, and what came of that.
  using Watcher = std::function<void(const Shot&, const Outcome&, const Ruling&)>;

  Trials(const Situation& situation, const Shot& shot);

  /// Plays up to this many more. Returns whether they are all done.
  bool run(int most, const Watcher& each);
  [[nodiscard]] const Situation& situation() const { return situation_; }
  [[nodiscard]] const Shot& shot() const { return shot_; }

 private:
  Situation situation_;
  Shot shot_;
  FreeArc arc_;
  WorkBudget budget_{kCount};
  std::size_t done_ = 0;
};

/// What one shot does, over many slips of the hand.
struct Spread {
  /// With its odds, and its chance of winning.
  Appraisal appraisal;
  /// What the search would rank it by.
  double merit = 0;
  PerPlan<Probability> results{};
  /// The shooter stays so near the hole that the next player can glance off it and in.
  Probability near_hole = 0;
  /// The resting place of each disc that moved, in each trial.
  std::vector<Disc> rests;

  [[nodiscard]] Odds odds() const { return appraisal.odds.value_or(Odds{}); }
  /// First whether it fouls, makes a 20 or takes a disc out, by the odds that are shown; and then
  /// how a takeout goes, first by whether the shooter stays.
  [[nodiscard]] Plan likeliest() const;
  /// The 20 or the double if there is a fair chance of it, and else the likeliest valid result.
  [[nodiscard]] Plan plan() const;
};

/// Works out a Spread, in as many steps as the caller likes.
class Spreading {
 public:
  Spreading(const Situation& situation, const Shot& shot);

  /// Gives the result once that many more trials have finished it.
  std::optional<Spread> run(int most);
  [[nodiscard]] const Trials& trials() const { return trials_; }

 private:
  Trials trials_;
  Evaluator evaluator_;
  Yardstick yardstick_;
  Tally tally_;
  Spread sums_;
};

/// A few milliseconds at most, on the calling thread.
Spread spread_of(const Situation& situation, const Shot& shot);

}  // namespace crokinole
