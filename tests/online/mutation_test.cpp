#include <gmock/gmock.h>

#include "physics/random.hpp"
#include "tests/fuzz/online_readers.hpp"
#include "tests/support/program.hpp"

namespace crokinole {

namespace {

/// The text with one number, word or list put in place of another.
std::string mutated(std::string text, Random& random) {
  constexpr std::array kValues{"0",   "1",    "3",  "-1",   "47",  "1e9",
                               "0.5", "null", "[]", "\"\"", "true"};
  const std::size_t start = text.find_first_of(":,[", random.below(text.size()));
  const std::size_t end = text.find_first_of(",]}", start + 1);
  if (start == std::string::npos || end == std::string::npos) return text;
  return text.replace(start + 1, end - start - 1, kValues[random.below(kValues.size())]);
}

// scripts/fuzz goes much further, from the same two conversations.
TEST(Mutations, BreakNeitherAServerNorAClient) {
  const std::string messages = contents(fixture("fuzz-online/messages.jsonl"));
  const std::string replies = contents(fixture("fuzz-online/replies.jsonl"));
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    EXPECT_NO_THROW(fuzz_message(mutated(messages, random))) << round;
    for (int more = 0; more < 3; ++more)
      EXPECT_NO_THROW(fuzz_reply(mutated(replies, random))) << round;
  }
}

}  // namespace

}  // namespace crokinole
