#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "physics/units.hpp"

namespace crokinole {

using Time = std::chrono::system_clock::time_point;

inline Time time_now() {
  return std::chrono::system_clock::now();
}
inline Seconds seconds_since_1970() {
  return std::chrono::duration<Seconds>(time_now().time_since_epoch()).count();
}

/// Local time, by strftime's `format`.
std::string time_text(Time time, const char* format);

/// The local time at the start of a text, in such a format, if there is one.
std::optional<Time> time_in(const std::string& text, const char* format);

/// A date, in no time zone.
using Day = std::chrono::sys_days;

/// A moment, with how far ahead of UTC the device's clock was then.
struct LocalTime {
  Time time;
  std::chrono::minutes zone{};

  [[nodiscard]] Day day() const { return std::chrono::floor<std::chrono::days>(time + zone); }
  /// The latest date that it is anywhere on Earth.
  [[nodiscard]] Day latest_day() const { return LocalTime{time, kFurthestZone}.day(); }
  auto operator<=>(const LocalTime&) const = default;

  static constexpr std::chrono::minutes kFurthestZone = std::chrono::hours(14);
};
LocalTime local_time(Time time = time_now());

/// As 2026-12-25.
std::string date_text(Day day);
inline std::string today() {
  return date_text(local_time().day());
}
/// Nothing for any other text, or for a date before 1971 or after 2200.
std::optional<Day> day_in(std::string_view text);

}  // namespace crokinole
