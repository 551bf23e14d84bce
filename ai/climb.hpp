#pragma once

#include "ai/judge.hpp"

namespace crokinole {

/// A shot in a search, and how its trials have gone.
struct Runner {
  Candidate candidate;
  Tally tally;
  /// Of one trial, as last measured.
  Work cost = 0;
  /// The last step of its climb, in the scatter of its trials.
  Slip stride;
};

/// Finds the exact start, line and weight of shots that are nearly right. The hand's error already
/// scatters trials all round a shot, so the side on which they did better is the way uphill.
class Climb {
 public:
  /// A shot from `spot` keeps its start. `judge` must outlive the climb.
  Climb(const Judge& judge, const Hand& hand, std::optional<Vec2> spot);

  /// Tries each runner with each slip, adds that to its tally, and moves it uphill by `size` of a
  /// step. The slips must come in opposite pairs. Returns what it cost.
  Work step(std::span<Runner> runners, std::span<const Slip> slips, double size) const;

 private:
  struct Slope;
  [[nodiscard]] Slope slope_at(const Candidate& candidate, std::span<const Slip> slips) const;
  [[nodiscard]] Candidate moved(Candidate candidate, const Slip& step) const;

  const Judge& judge_;
  Hand hand_;
  std::optional<Vec2> spot_;
};

}  // namespace crokinole
