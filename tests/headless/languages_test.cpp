#include "src/store/languages.hpp"

#include <gmock/gmock.h>
#include <regex>
#include <set>
#include "game/json_writer.hpp"

#include "assets/assets.hpp"
#include "tests/support/message_template.hpp"

namespace crokinole {
namespace {

/// With their formats.
std::set<std::string> fields_in(const std::string& pattern) {
  static const std::regex kField(R"(\{\{|\}\}|\{[^{}]*\}|[{}])");
  return {std::sregex_token_iterator(pattern.begin(), pattern.end(), kField), {}};
}

TEST(Languages, EachHasEveryMessageWithItsFieldsAndNoOthers) {
  ASSERT_EQ(languages().size(), 5);
  for (const Language& language : std::span(languages()).subspan(1)) {
    auto patterns = Json::parse(asset("locale/" + language.code + ".json"))["patterns"]
                        .get<Catalogue::Patterns>();
    for (const auto& [id, plural, files] : message_template()) {
      EXPECT_EQ(patterns[id].size() > 1, !plural.empty()) << language.code << ": " << id;
      EXPECT_FALSE(patterns[id].empty()) << language.code << " lacks: " << id;
      for (const std::string& form : patterns[id])
        EXPECT_EQ(fields_in(form), fields_in(plural.empty() ? id : plural))
            << language.code << ": " << form;
      patterns.erase(id);
    }
    EXPECT_THAT(patterns, testing::IsEmpty())
        << language.code << " has messages that the game does not";
  }
}

TEST(Languages, TheFirstThatTheGameHasIsChosen) {
  using Wanted = std::vector<std::string>;
  EXPECT_EQ(first_language_of(Wanted{"ja", "fr-CA", "en"}), "fr");
  EXPECT_EQ(first_language_of(Wanted{"en_GB", "de"}), "en");
  EXPECT_EQ(first_language_of(Wanted{"C", "", "../names"}), "en");
}

TEST(Languages, NumbersAndPluralsFollowEach) {
  const Message speed = msg("{speed:.2f} m/s", 1.5);
  EXPECT_THAT(catalogue_of("hu")->words(speed), testing::StartsWith("1,50"));
  EXPECT_EQ(in_english(speed), "1.50 m/s");
  const auto stars = [](const std::string& code, int count) {
    return catalogue_of(code)->words(msg_n("{count} star", "{count} stars", count));
  };
  EXPECT_THAT(stars("fr", 0), testing::EndsWith("étoile"));
  EXPECT_THAT(stars("fr", 1001), testing::EndsWith("étoiles"));
  EXPECT_THAT(stars("de", 0), testing::EndsWith("Sterne"));
}

}  // namespace
}  // namespace crokinole
