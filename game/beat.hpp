#pragma once

#include "game/technique.hpp"

namespace crokinole {

// A timed shot errs in proportion to its timing: the seconds by which it was let go after the
// nearest beat. The slope is the same at every moment, so no way of waiting or aiming off helps.

/// A release this far from the beat errs by the whole sway.
inline constexpr Seconds kBeatWindow = 0.21;
/// A release this near is on the beat.
inline constexpr Seconds kOnTheBeat = 0.02;
inline constexpr Range kTimingRange{-3, 3};

/// The beats of one hold. Times are from the moment that the shot came to rest.
class Beat {
 public:
  /// A period is so many even counts: a rest, two ticks, and the beat.
  static constexpr int kCounts = 4;
  static constexpr int kTicks = 2;

  /// The seed moves the first beat a little, so that no set length of hold finds it.
  Beat(const Sway& sway, Seed seed);

  [[nodiscard]] Seconds period() const { return period_; }
  /// Count 0 is the first beat, and those below it count that in.
  [[nodiscard]] Seconds time_of(int count) const { return first_ + period_ * count / kCounts; }
  [[nodiscard]] Seconds next_after(Seconds time) const;
  [[nodiscard]] Seconds timing_at(Seconds time) const;

 private:
  Seconds period_;
  Seconds first_;
};

/// kBeatWindow, or less if the beats are too close for that.
Seconds window_of(const Sway& sway);

/// Whether a release is so far from the beat that its error is drawn by chance.
bool is_blind(const Sway& sway, Seconds timing);

/// The hand of a player whose timing has this standard deviation, as a share of the window.
Hand timed_hand(const Sway& sway, double share);

/// The shot that leaves: early is left and light. A blind one is drawn from the whole sway by the
/// turn's seed, since any set value could be aimed off for.
Shot timed_shot(const Shot& intended, const Sway& sway, Seconds timing, Seed turn_seed);

}  // namespace crokinole
