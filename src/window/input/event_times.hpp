#pragma once

#include "src/scene/input.hpp"

#include <cstdint>
#include <limits>

namespace crokinole {

/// For a system that stamps a frame's events all at once: spreads the moves evenly over the time
/// since `earlier`, when the frame before was read.
inline void spread_times(std::vector<PointerEvent>& events, Seconds earlier) {
  // After a longer wait the window was idle, and woke soon after the first event.
  constexpr Seconds kLongestFrame = 0.05;
  const auto moves = static_cast<double>(
      std::ranges::count(events, PointerEvent::Kind::move, &PointerEvent::kind));
  if (moves < 2) return;
  const Seconds end = events[static_cast<std::size_t>(moves) - 1].time;
  const Seconds length = std::clamp(end - earlier, 0.0, kLongestFrame);
  for (std::size_t i = 0; i < static_cast<std::size_t>(moves); ++i)
    events[i].time = end - length * (1 - static_cast<double>(i + 1) / moves);
}

/// Tells how old a stamp from another clock is. The event that came most promptly shows the gap
/// between the two clocks. All are in milliseconds, which wrap round.
class ClockGap {
 public:
  void note(std::uint32_t stamp, std::uint32_t now) {
    // The clocks may drift apart by up to this share.
    constexpr double kDrift = 2e-4;
    least_ = std::min(gap(stamp, now), least_ + kDrift * gap(noted_at_, now));
    noted_at_ = now;
  }
  [[nodiscard]] Seconds age_of(std::uint32_t stamp, std::uint32_t now) const {
    return (gap(stamp, now) - least_) / 1000;
  }

 private:
  static double gap(std::uint32_t from, std::uint32_t to) {
    return static_cast<std::int32_t>(to - from);
  }

  double least_ = std::numeric_limits<double>::infinity();
  std::uint32_t noted_at_ = 0;
};

}  // namespace crokinole
