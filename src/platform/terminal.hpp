#pragma once

#include <fmt/format.h>
#include <mutex>
#include <string>

#include <vector>
#include "src/platform/stopwatch.hpp"

namespace crokinole {

/// Writes a line to standard output at once. Throws InputError if that is closed or full.
void print_line(const std::string& line);

/// The same, for a line that fmt makes.
template <typename... Values>
void print_formatted(fmt::format_string<const Values&...> pattern, const Values&... values) {
  print_line(fmt::format(pattern, values...));
}

void warn(const std::string& message);
/// Of each, made safe for a terminal.
void warn_of_all(const std::vector<std::string>& notices);

/// A line on standard error that counts work done, shown only on a terminal. Any thread may step
/// it.
class Progress {
 public:
  Progress(std::string what, std::size_t total);
  ~Progress();

  void step();

 private:
  std::string what_;
  std::size_t total_;
  bool visible_;
  std::mutex mutex_;
  std::size_t done_ = 0;
  Stopwatch clock_;
  Seconds next_showing_ = 0;
};

}  // namespace crokinole
