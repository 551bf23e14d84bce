#include "text/names.hpp"

#include <sstream>

#include "text/text.hpp"

namespace crokinole {

std::string name_key(std::string_view name) {
  std::istringstream words(case_folded(printable(trimmed(name), kLongestName)));
  std::string key;
  for (std::string word; words >> word;) key += (key.empty() ? "" : " ") + word;
  return key;
}

std::string trimmed(std::string_view name) {
  constexpr std::string_view kSpaces = " \t\r\n";
  const std::size_t first = name.find_first_not_of(kSpaces);
  if (first == std::string_view::npos) return {};
  return std::string(name.substr(first, name.find_last_not_of(kSpaces) + 1 - first));
}

std::string free_name(const std::string& name,
                      const std::function<bool(const std::string&)>& taken) {
  // A numbered name must still fit in a file.
  const std::string stem = name.size() + 10 > kLongestName ? printable(name, 40) : name;
  std::string free = name;
  for (int number = 2; taken(free); ++number) free = stem + " " + std::to_string(number);
  return free;
}

}  // namespace crokinole
