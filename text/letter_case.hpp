#pragma once

#include <string>
#include <string_view>

namespace crokinole {

// The case of letters, in any alphabet. Bytes that are not UTF-8, as a file's name may hold, stay
// as they are.

std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
/// With a capital first letter.
std::string capitalised(std::string_view text);

/// For comparing: texts that differ only in case, or in how a letter is encoded, give the same.
std::string case_folded(const std::string& text);

}  // namespace crokinole
