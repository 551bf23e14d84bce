#pragma once

#include <string>

#include "rules/position.hpp"

namespace crokinole {

/// In bytes, spaces included.
inline constexpr std::size_t kLongestCode = 2000;

/// One line for a position, such as "CK1-...". Each disc is kept to a micrometre, and in its zone.
std::string position_code(const Position& position);

/// Ignores case, spaces and line breaks. Throws InputError if the code is mistyped or cut off.
Position position_from_code(std::string_view code);

}  // namespace crokinole
