#include <gmock/gmock.h>

#include "text/input_error.hpp"

namespace crokinole {

namespace {

/// It turns a sentence round, and has a form for none, one and many.
Catalogue other_language() {
  return {{{"{name} wins by {points}", {"Um {points} gewinnt {name}"}},
           {"{count} disc", {"nil", "uno", "{count} multi"}},
           {"Hole", {"Loch"}}},
          [](std::int64_t count) { return std::min<std::size_t>(count, 2); }};
}

TEST(Messages, ATranslationTakesTheFieldsInItsOwnOrder) {
  const Message won = msg("{name} wins by {points}", "Ann", 15);
  EXPECT_EQ(in_english(won), "Ann wins by 15");
  EXPECT_EQ(other_language().words(won), "Um 15 gewinnt Ann");
}

TEST(Messages, EachLanguageHasItsOwnPlurals) {
  std::vector<std::string> english;
  std::vector<std::string> other;
  for (const int count : {0, 1, 5}) {
    const Message discs = msg_n("{count} disc", "{count} discs", count);
    english.push_back(in_english(discs));
    other.push_back(other_language().words(discs));
  }
  EXPECT_THAT(english, testing::ElementsAre("0 discs", "1 disc", "5 discs"));
  EXPECT_THAT(other, testing::ElementsAre("nil", "uno", "5 multi"));
  EXPECT_EQ(in_english(msg_n("{name} has one", "{name} has {count}", 1, "Bo")), "Bo has one");
}

TEST(Messages, APlayersTextIsNeverAPatternNorTranslated) {
  EXPECT_EQ(other_language().words(msg("{name} wins by {points}", "{points} {", 1)),
            "Um 1 gewinnt {points} {");
  EXPECT_EQ(other_language().words(verbatim("Hole")), "Hole");
}

TEST(Messages, AFieldMayRepeatHaveAFormatOrHoldOtherMessages) {
  EXPECT_EQ(in_english(msg("{{{x:.1f}}} or {x:.0f}", 2.26)), "{2.3} or 2");
  EXPECT_EQ(other_language().words(msg("[{all}]", std::vector<Message>{msgid("Hole"), msg("Peg")})),
            "[Loch, Peg]");
}

TEST(Messages, AnErrorKeepsItsMessageUnderASubject) {
  try {
    naming("a.json", [] { throw InputError("Hole"); });
    FAIL();
  } catch (const InputError& error) {
    EXPECT_STREQ(error.what(), "a.json: Hole");
    EXPECT_EQ(other_language().words(error.message()), "a.json: Loch");
  }
}

}  // namespace

}  // namespace crokinole
