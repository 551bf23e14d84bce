#pragma once

#include <string>

#include "src/platform/calendar.hpp"

namespace crokinole {

/// "29 December".
std::string day_words(Day day);
/// "29 December 2026".
std::string date_words(Day day);

}  // namespace crokinole
