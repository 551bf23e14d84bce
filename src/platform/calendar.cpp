#include "src/platform/calendar.hpp"

#include <fmt/format.h>
#include <ctime>

#include <array>
#include <iomanip>
#include <sstream>
#include "text/text.hpp"

namespace crokinole {

namespace {

// The clock cannot count much beyond these.
constexpr int kFirstYear = 1971;
constexpr int kLastYear = 2200;

}  // namespace

std::string time_text(Time time, const char* format) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  localtime_r(&seconds, &local);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

std::optional<Time> time_in(const std::string& text, const char* format) {
  std::tm local{};
  local.tm_isdst = -1;
  std::istringstream stream(text);
  if (!(stream >> std::get_time(&local, format)) || local.tm_year + 1900 < kFirstYear ||
      local.tm_year + 1900 > kLastYear)
    return std::nullopt;
  return std::chrono::system_clock::from_time_t(std::mktime(&local));
}

LocalTime local_time(Time time) {
  using std::chrono::hours, std::chrono::minutes;
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  // The device may have changed its zone since the program began.
  tzset();
  localtime_r(&seconds, &local);
  const Day day = std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
  return {time,
          day + hours(local.tm_hour) + minutes(local.tm_min) - std::chrono::floor<minutes>(time)};
}

std::string date_text(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()});
}

std::optional<Day> day_in(std::string_view text) {
  if (text.size() != std::string_view("2026-12-25").size()) return std::nullopt;
  const auto part = [&](std::size_t first, std::size_t length) {
    return as_number<int>(text.substr(first, length)).value_or(0);
  };
  const int year = part(0, 4);
  const std::chrono::year_month_day date = std::chrono::year(year) / part(5, 2) / part(8, 2);
  if (year < kFirstYear || year > kLastYear || !date.ok() || date_text(date) != text)
    return std::nullopt;
  return date;
}

}  // namespace crokinole
