#pragma once

#include "game/json_reader.hpp"
#include "src/platform/calendar.hpp"

namespace crokinole {

/// When a result was had, in milliseconds since 1970. Release 2.0 did not note it.
using ResultTime = std::optional<std::uint64_t>;
/// The member "time" of a result.
inline ResultTime read_result_time(const Field& item) {
  const std::optional<Field> time = item.find("time");
  return time ? ResultTime(time->big_integer()) : std::nullopt;
}
inline ResultTime result_time_now() {
  return std::chrono::floor<std::chrono::milliseconds>(time_now().time_since_epoch()).count();
}

}  // namespace crokinole
