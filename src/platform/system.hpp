#pragma once

#include <chrono>
#include <functional>
#include <string>

#include <optional>
#include <vector>
#include "physics/random.hpp"

namespace crokinole {

// Small things that each system does in its own way.

using Time = std::chrono::system_clock::time_point;

inline Time time_now() {
  return std::chrono::system_clock::now();
}
/// Local time, by strftime's `format`.
std::string time_text(Time time, const char* format);

/// The local time at the start of a text, in such a format, if there is one.
std::optional<Time> time_in(const std::string& text, const char* format);
/// From the system's own source of chance, and below 2^53.
Seed fresh_seed();

/// Lets the window's thread go first when cores are short.
void lower_thread_priority();
double peak_megabytes();
/// The program's arguments in UTF-8, with its standard streams made ready for that.
std::vector<std::string> start_program(int count, const char* const* arguments);
/// Says why the program is ending: on standard error, or in a box where there is none.
void report_failure(const std::string& line);

bool errors_go_to_a_terminal();
/// Throws away what libraries print to standard error during `action`, which must not throw.
void with_errors_unprinted(const std::function<void()>& action);

}  // namespace crokinole
