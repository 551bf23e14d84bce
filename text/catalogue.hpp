#pragma once

#include <functional>
#include <map>

#include "text/message.hpp"

namespace crokinole {

/// One language's words for the game's messages. One that it lacks is given in English.
class Catalogue {
 public:
  /// By each message's id: its one pattern, or one for each of the language's plural forms.
  using Patterns = std::map<std::string, std::vector<std::string>>;
  /// Which of those forms a count takes.
  using PluralRule = std::function<std::size_t(std::int64_t count)>;

  /// English.
  Catalogue() = default;
  Catalogue(Patterns patterns, PluralRule rule, char decimal_mark = '.')
      : patterns_(std::move(patterns)), rule_(std::move(rule)), decimal_mark_(decimal_mark) {}

  [[nodiscard]] std::string words(const Message& message) const;

 private:
  [[nodiscard]] const std::string& pattern_of(const Message& message) const;

  Patterns patterns_;
  PluralRule rule_;
  char decimal_mark_ = '.';
};

/// For the command line, logs and files.
inline std::string in_english(const Message& message) {
  return Catalogue().words(message);
}

}  // namespace crokinole
