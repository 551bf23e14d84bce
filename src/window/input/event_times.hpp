#pragma once

#include "src/scene/input.hpp"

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

}  // namespace crokinole
