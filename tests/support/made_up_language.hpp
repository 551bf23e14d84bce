#pragma once

#include <algorithm>

#include "src/platform/language.hpp"
#include "tests/support/message_template.hpp"

namespace crokinole {

inline bool is_english_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// Nothing in the made-up language has such a letter, but for what is put into its fields.
inline bool has_english(std::string_view text) {
  return std::ranges::any_of(text, is_english_letter);
}

/// An accented letter of about the same width, in place of an English one.
inline std::string_view accented(char letter) {
  // Each is two bytes.
  constexpr std::string_view kSmall = "àþçðéŧĝĥíĵķĺœñôþğŕšţüýŵżÿž";
  constexpr std::string_view kCapital = "ÀŔÇÐÉĖĜĤÍĴĶĹŴÑÔÞØŘŠŤÜÝŴŹŸŽ";
  return letter >= 'a' ? kSmall.substr(2 * static_cast<std::size_t>(letter - 'a'), 2)
                       : kCapital.substr(2 * static_cast<std::size_t>(letter - 'A'), 2);
}

/// A pattern with its letters accented and its fields as they are, and then words that make it a
/// third longer. One with no words of its own stays as it is.
inline std::string made_up(std::string_view english) {
  std::string pattern;
  std::size_t length = 0;
  for (std::size_t at = 0; at < english.size(); ++at) {
    if (english[at] == '{') {
      const std::size_t last =
          english.substr(at).starts_with("{{") ? at + 1 : english.find('}', at);
      pattern += english.substr(at, last + 1 - at);
      at = last;
      continue;
    }
    pattern += is_english_letter(english[at]) ? accented(english[at]) : english.substr(at, 1);
    // Only the first byte of a letter counts.
    length += std::size_t{(static_cast<unsigned char>(english[at]) & 0xC0U) != 0x80U};
  }
  if (pattern == english) return pattern;

  constexpr std::string_view kMore = " und so weiter immer";
  const std::size_t more = (length + 2) / 3;
  for (std::size_t added = 0; added < more; ++added) {
    const char letter = kMore[added % kMore.size()];
    pattern += letter != ' ' ? accented(letter) : (added + 1 < more ? " " : accented('e'));
  }
  return pattern;
}

/// Every message, made up so. It shows what has been left out of the catalogue, and whether a
/// layout has room for a longer language.
inline const Catalogue& made_up_language() {
  static const Catalogue kLanguage = [] {
    Catalogue::Patterns patterns;
    for (const auto& [id, plural, files] : message_template())
      patterns[id] = {made_up(id), made_up(plural.empty() ? id : plural)};
    return Catalogue(patterns, [](std::int64_t count) { return std::size_t{count != 1}; });
  }();
  return kLanguage;
}

/// It is the player's language while one of these lives.
class InMadeUpLanguage {
 public:
  InMadeUpLanguage() { set_language(&made_up_language()); }
  InMadeUpLanguage(const InMadeUpLanguage&) = delete;
  InMadeUpLanguage& operator=(const InMadeUpLanguage&) = delete;
  ~InMadeUpLanguage() { set_language(nullptr); }
};

}  // namespace crokinole
