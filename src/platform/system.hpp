#pragma once

#include <functional>
#include <string>

#include <vector>
#include "physics/random.hpp"

namespace crokinole {

// What a running program asks of its system.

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
