#include <gmock/gmock.h>

#include <cctype>

#include "tests/support/made_up_language.hpp"

namespace crokinole {

namespace {

/// Where no English may stand outside the catalogue.
const std::vector<std::string> kPlayerFacing{"src/career", "src/coach",   "src/online", "src/play",
                                             "src/scene",  "src/screens", "src/store",  "src/ui"};

/// These are what SDL calls keys, and are compared and stored.
const std::set<std::string> kKeyNames{"Left",  "Right",  "Up",     "Down",   "Tab",
                                      "Space", "Return", "Escape", "Delete", "Backspace"};

/// Two words in a row, or one with a capital. Keys, names of files and formats have neither.
bool is_prose(std::string_view text) {
  const auto lower = [&](std::size_t at) {
    return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
  };
  if (!text.empty() && text[0] >= 'A' && text[0] <= 'Z' && lower(1)) return true;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const bool after_a_word = at > 0 && (lower(at - 1) || text[at - 1] == '}');
    if (text[at] == ' ' && (at == 0 || after_a_word) && lower(at + 1) && lower(at + 2)) return true;
  }
  return false;
}

/// The place of the quote that closes the one at `open`.
std::size_t closing_quote(std::string_view source, std::size_t open) {
  std::size_t at = open + 1;
  while (at < source.size() && source[at] != source[open]) at += source[at] == '\\' ? 2U : 1U;
  return at;
}

/// The string literals of some C++, with neighbours joined. A comment that starts "UNTRANSLATED"
/// lets off those before the next semicolon.
std::vector<std::string> literals_in(std::string_view source) {
  std::vector<std::string> literals;
  bool joins = false;
  bool let_off = false;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const std::string_view rest = source.substr(at);
    if (rest.starts_with("//")) {
      let_off = let_off || rest.starts_with("// UNTRANSLATED");
      at = std::min(source.find('\n', at), source.size());
    } else if (rest.starts_with("R\"(")) {
      at = source.find(")\"", at) + 1;
    } else if (rest[0] == '"') {
      const std::size_t end = closing_quote(source, at);
      if (!let_off && !joins) literals.emplace_back();
      if (!let_off) literals.back() += unescaped(source.substr(at + 1, end - at - 1));
      joins = !let_off;
      at = end;
    } else if (rest[0] == '\'' && std::isalnum(static_cast<unsigned char>(source[at - 1])) == 0) {
      at = closing_quote(source, at);
    } else if (rest[0] != ' ' && rest[0] != '\n') {
      joins = false;
      let_off = let_off && rest[0] != ';';
    }
  }
  return literals;
}

TEST(Catalogue, TheScanFindsProseAndPassesOverTheRest) {
  std::vector<std::string> found = literals_in(R"code(
    say("Game " "over", 1'000, '"', "\"a\" way out");  // "not this"
    // UNTRANSLATED
    key == "Left"; read("by_lot", "{} · {}", "{} discs", " wins", "a.json");)code");
  std::erase_if(found, std::not_fn(is_prose));
  EXPECT_THAT(found, testing::ElementsAre("Game over", "\"a\" way out", "{} discs", " wins"));
}

TEST(Catalogue, HoldsAllTheProseInTheCodeThatPlayersMeet) {
  std::set<std::pair<std::string, std::string>> messages;
  for (const auto& [id, plural, files] : message_template()) {
    for (const std::string& file : files) messages.insert({{file, id}, {file, plural}});
  }
  int prose = 0;
  for (const std::string& folder : kPlayerFacing) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(Path(CROKINOLE_SOURCE) / folder)) {
      if (entry.is_directory()) continue;
      const std::string file = entry.path().lexically_relative(CROKINOLE_SOURCE).generic_string();
      for (const std::string& literal : literals_in(contents(entry.path()))) {
        if (!is_prose(literal) || kKeyNames.contains(literal)) continue;
        ++prose;
        EXPECT_TRUE(messages.contains({file, literal})) << file << " has \"" << literal << '"';
      }
    }
  }
  EXPECT_GT(prose, 300);
}

std::size_t letters_in(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(
      text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

TEST(Catalogue, TheMadeUpLanguageIsAThirdLongerAndHasNoEnglish) {
  EXPECT_EQ(made_up("{name} wins by {lead:.0f} points"), "{name} ŵíñš þÿ {lead:.0f} þôíñţš üñð š");
  EXPECT_EQ(made_up("{first}: {second}"), "{first}: {second}");
  EXPECT_GT(message_template().size(), 500);
  for (const auto& [id, plural, files] : message_template()) {
    SCOPED_TRACE(id);
    // Wording it also shows that fmt can read its pattern.
    Message message{id, plural};
    const FieldNames names(plural.empty() ? id : plural, plural.empty() ? "" : "count");
    for (const std::string_view name : names.all()) {
      const bool fraction = (id + plural).find("{" + std::string(name) + ":") != std::string::npos;
      message.fields.push_back({std::string(name), fraction ? field_value(2.0) : field_value(2)});
    }
    const std::string words = made_up_language().words(message);
    EXPECT_FALSE(has_english(words)) << words;
    if (names.all().empty() && has_english(id)) {
      EXPECT_GE(3 * letters_in(words), 4 * letters_in(id));
    }
  }
}

}  // namespace

}  // namespace crokinole
