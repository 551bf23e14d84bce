#pragma once

#include "ai/situation.hpp"
#include "physics/predictor.hpp"

namespace crokinole {

/// Bounds thinking by the predictor's work. Among packed discs one shot can cost as much as
/// thousands of ordinary ones, so a count of shots bounds nothing.
class WorkBudget {
 public:
  /// Enough for this many shots among scattered discs, several times over.
  explicit WorkBudget(int simulations);

  void spend(Work work) { left_ -= work; }
  [[nodiscard]] bool spent() const { return left_ <= 0; }
  [[nodiscard]] bool affords(Work work) const { return work <= left_; }
  /// How many of `wanted` trials it affords at `each`. They come in pairs, a slip and its opposite,
  /// and the first pair is always allowed.
  [[nodiscard]] int trials(int wanted, Work each) const;
  /// What one shot may cost before it is cut short.
  [[nodiscard]] Work most_for_a_shot() const { return most_for_a_shot_; }

 private:
  Work left_;
  Work most_for_a_shot_;
};

/// The part of its simulations that a search can expect to afford: all of them, unless discs are
/// packed.
double affordable_share(const Situation& situation);

}  // namespace crokinole
