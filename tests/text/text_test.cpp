#include "text/text.hpp"

#include <gmock/gmock.h>

#include "tests/support/games.hpp"

namespace crokinole {

namespace {

TEST(Text, IsSafeToPrintWhateverItHolds) {
  EXPECT_EQ(printable("Zoë\x1b[2J\n\xc2\x9b%s"), "Zoë?[2J??%s");
  EXPECT_EQ(printable("cut \xc3").substr(0, 4), "cut ");
  EXPECT_EQ(printable("ééé", 2), "éé…");
}

TEST(Text, IsReadAsUtf8OrAsUtf16WithItsMark) {
  using namespace std::string_view_literals;
  for (const std::string_view bytes :
       {"é🎯"sv, "\xef\xbb\xbfé🎯"sv, "\xff\xfe\xe9\0\x3c\xd8\xaf\xdf"sv,
        "\xfe\xff\0\xe9\xd8\x3c\xdf\xaf"sv})
    EXPECT_EQ(decode_text(bytes), "é🎯");
  EXPECT_EQ(decode_text(""), "");
  EXPECT_EQ(decode_text("\xff\xfe"), "");
}

TEST(Text, InAnyOtherEncodingIsRefusedWithWhatToDo) {
  using namespace std::string_view_literals;
  // Latin-1, UTF-16 with no mark both ways round, UTF-32 both ways round, and half of a pair.
  for (const std::string_view bytes : {"Zo\xeb"sv, "{\0}\0"sv, "\0{\0}"sv, "\xff\xfe\0\0{\0\0\0"sv,
                                       "\0\0\xfe\xff\0\0\0{"sv, "\xff\xfe\x3c\xd8"sv})
    EXPECT_THAT(error_of([&] { decode_text(bytes); }), testing::HasSubstr("save it as UTF-8"));
  EXPECT_THAT(error_of([] { decode_text("\xff\xfe{"); }), testing::HasSubstr("cut off"));
}

TEST(Text, ChangesCaseInAnyAlphabetAndLeavesOtherBytes) {
  EXPECT_EQ(upper_case("Zoë и 20s"), "ZOË И 20S");
  EXPECT_EQ(lower_case("ÉMILE \xff.JSON"), "émile \xff.json");
  EXPECT_EQ(capitalised("élan vital"), "Élan vital");
  EXPECT_EQ(capitalised(""), "");
  EXPECT_EQ(canonical_name(" Två V_One\n"), "två-v-one");
}

}  // namespace

}  // namespace crokinole
