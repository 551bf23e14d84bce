#pragma once

#include <algorithm>
#include <cmath>

#include "src/platform/calendar.hpp"
#include "src/platform/system.hpp"
#include "src/room/protocol/room_plan.hpp"

namespace crokinole {

/// By this device's clock, and never below 0.
inline std::optional<Seconds> time_until(std::optional<Seconds> deadline) {
  if (!deadline) return std::nullopt;
  return std::max(0.0, *deadline - seconds_since_1970());
}

/// "3 days left".
inline Message time_left_words(Seconds left) {
  constexpr Seconds kHour = 3600;
  if (left <= 0) return msg("time is up");
  if (left < kHour) return msg("under an hour left");
  if (left < 1.5 * kDay)
    return msg_n("{count} hour left", "{count} hours left", std::lround(left / kHour));
  return msg_n("{count} day left", "{count} days left", std::lround(left / kDay));
}

}  // namespace crokinole
