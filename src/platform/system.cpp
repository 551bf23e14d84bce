#include "src/platform/system.hpp"

#include <array>
#include <ctime>
#include <random>

namespace crokinole {

std::string time_text(Time time, const char* format) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  localtime_r(&seconds, &local);
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

Seed fresh_seed() {
  std::random_device device;
  return Seed{device()} << 20 ^ device();
}

}  // namespace crokinole
