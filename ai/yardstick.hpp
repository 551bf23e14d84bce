#pragma once

#include "ai/decision.hpp"
#include "ai/evaluator.hpp"
#include "ai/stakes.hpp"

namespace crokinole {

/// What the shots of one situation are compared by: the chance of the game; or of the round, where
/// the game is as good as decided; or the round's margin, where that is too.
class Yardstick {
 public:
  Yardstick(const Situation& situation, const Evaluator& evaluator);

  [[nodiscard]] Measure measure() const { return measure_; }

  struct Reading {
    /// Of the game, or of the round where no game is given.
    Probability chance = 0;
    /// What shots are ranked by. However much hangs on the round, it is on the scale of `merit_of`.
    double merit = 0;
  };
  /// Of what a shot has left, for its shooter.
  [[nodiscard]] Reading read(const Forecast& forecast, bool finished) const;

 private:
  Side side_;
  std::size_t sides_;
  Stakes stakes_;
  Measure measure_ = Measure::round;
  /// What each counts for in a merit: the two chances, and a point of the margin.
  double per_game_ = 0;
  double per_round_ = 1;
  double per_point_ = 1e-6;
};

}  // namespace crokinole
