#include <gmock/gmock.h>

#include "src/platform/language.hpp"
#include "src/room/protocol/replies.hpp"
#include "text/catalogue.hpp"

namespace crokinole {

namespace {

std::string shown_for(const std::string& error) {
  return std::get<reply::Error>(read_reply(error, std::nullopt)).message;
}

TEST(Refusals, EachHasWordsThatAClientFindsAgain) {
  for (int index = 0; index <= static_cast<int>(RefusalKind::too_soon); ++index) {
    const Refusal refusal(static_cast<RefusalKind>(index));
    EXPECT_EQ(shown_for(write_reply(refusal)), refusal.what());
  }
}

TEST(Refusals, AreWordedInThePlayersLanguage) {
  const std::string sent = write_reply(Refusal(RefusalKind::too_long, 30));
  const Catalogue other({{"the game has its limit of {count} turn", {"{count} tours au plus"}}},
                        [](std::int64_t /*count*/) { return std::size_t{0}; });
  set_language(&other);
  EXPECT_EQ(shown_for(sent), "30 tours au plus");
  set_language(nullptr);
  EXPECT_EQ(shown_for(sent), "the game has its limit of 30 turns");
}

TEST(Refusals, FromAnOlderOrALaterServerStillMakeSenseWithoutItsProse) {
  for (const auto& [members, words] : std::vector<std::pair<std::string, std::string>>{
           {R"("code": "full")", "every seat is taken, but you can watch"},
           {R"("code": "too_long")", "that is beyond one of the server's limits"},
           {R"("code": "not_allowed", "reason": "not_allowed.dancing")",
            "this room does not allow that"},
           {R"("code": "{0:9}")", "the server turned that down, with the code {0:9}"}})
    EXPECT_EQ(shown_for(R"({"type": "error", "message": "{prose}", )" + members + "}"), words);
}

}  // namespace

}  // namespace crokinole
