#pragma once

#include <string_view>

namespace crokinole {

/// Crockford's base 32, which leaves out the letters that are mistaken for digits.
inline constexpr std::string_view kBase32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The symbol that someone meant by a letter, in either case. It may still not be one.
constexpr char base32_symbol(char typed) {
  const char upper = typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
  return upper == 'O' ? '0' : (upper == 'I' || upper == 'L' ? '1' : upper);
}

}  // namespace crokinole
