#include "src/platform/system.hpp"

#include <array>
#include <ctime>
#include <iomanip>
#include <random>
#include <sstream>

namespace crokinole {

std::string time_text(Time time, const char* format) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  localtime_r(&seconds, &local);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

std::optional<Time> time_in(const std::string& text, const char* format) {
  // The clock cannot count much beyond these.
  constexpr int kFirstYear = 1971;
  constexpr int kLastYear = 2200;
  std::tm local{};
  local.tm_isdst = -1;
  std::istringstream stream(text);
  if (!(stream >> std::get_time(&local, format)) || local.tm_year + 1900 < kFirstYear ||
      local.tm_year + 1900 > kLastYear)
    return std::nullopt;
  return std::chrono::system_clock::from_time_t(std::mktime(&local));
}

Seed fresh_seed() {
  std::random_device device;
  return Seed{device()} << 20 ^ device();
}

}  // namespace crokinole
