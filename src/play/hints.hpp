#pragma once

#include "src/coach/coach_requests.hpp"
#include "src/platform/jobs.hpp"

namespace crokinole {

/// The coach's suggestions for the shot at a game's cursor.
class Hints {
 public:
  explicit Hints(Jobs& jobs) : advisor_(jobs) {}

  /// Asks for a hint, or for the next one. The answer comes from `update`, so a press that is made
  /// while nobody is aiming, or while the coach is looking, waits its turn.
  void ask() { ++presses_; }
  /// After `delay` with no hint, one comes unasked; 0 for never. Returns a shot to line up when one
  /// that was asked for arrives. Once a hand or the board changes, the hint is looked for again.
  std::optional<Shot> update(const Game& game, Seconds elapsed, Seconds delay);
  /// Puts the hint away, and offers no other unasked. False if none was on show or asked for.
  bool dismiss();
  /// For a new shot. A press that has not been looked into is kept for it.
  void reset();

  [[nodiscard]] bool looking() const { return advisor_.busy(); }
  [[nodiscard]] bool wanted() const { return presses_ > 0; }
  /// Whether one will come with no more input.
  [[nodiscard]] bool expected(Seconds delay) const {
    return looking() || wanted() || (delay > 0 && advice_.empty() && !dismissed_);
  }
  [[nodiscard]] const Advice& advice() const { return advice_; }
  [[nodiscard]] std::size_t chosen() const { return chosen_; }
  /// While there is a `shot`.
  [[nodiscard]] const Suggestion& shown() const { return advice_[chosen_]; }
  [[nodiscard]] std::optional<Shot> shot() const {
    return advice_.empty() ? std::nullopt : std::optional(advice_[chosen_].appraisal.shot);
  }

 private:
  void look(const Game& game);

  Job<AdviceRequest> advisor_;
  /// What the advice is for, or is being looked for in.
  Situation situation_;
  Advice advice_;
  std::size_t chosen_ = 0;
  Seconds waited_ = 0;
  /// Not yet answered.
  std::size_t presses_ = 0;
  bool asked_ = false;
  bool dismissed_ = false;
};

}  // namespace crokinole
