#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace crokinole {

// The names that people type for themselves.

/// In bytes.
inline constexpr std::size_t kLongestName = 200;
/// In bytes, of one that is typed into the game.
inline constexpr std::size_t kLongestTypedName = 60;

/// What names are compared by. Case, spacing, and how an accent is encoded make no difference.
std::string name_key(std::string_view name);

/// It has nothing that can be seen.
inline bool is_blank(std::string_view name) {
  return name_key(name).empty();
}

/// With no space at either end.
std::string trimmed(std::string_view name);

/// The name itself, or else the first of "Ann 2", "Ann 3" and so on that is not `taken`.
std::string free_name(const std::string& name,
                      const std::function<bool(const std::string&)>& taken);

}  // namespace crokinole
