#include <gmock/gmock.h>

#include "physics/random.hpp"
#include "tests/fuzz/readers.hpp"
#include "tests/support/online_world.hpp"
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
TEST(Mutations, BreakNeitherARoomNorAClient) {
  const std::string messages = contents(fixture("fuzz/messages.jsonl"));
  const std::string replies = contents(fixture("fuzz/replies.jsonl"));
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    EXPECT_NO_THROW(fuzz_message("a" + mutated(messages, random))) << round;
    EXPECT_NO_THROW(fuzz_reply(mutated(replies, random))) << round;
  }
}

TEST(Mutations, LeaveAServerWithNoFaultAndAGameThatOpens) {
  const std::string messages = contents(fixture("fuzz/messages.jsonl"));
  OnlineWorld world({.rooms = SIZE_MAX, .guesses = SIZE_MAX, .grace_seconds = 0});
  world.jobs.held = true;
  Random random(2);
  for (int round = 0; round < 50; ++round) {
    const RoomCode code = fresh_code();
    world.create(R"({"players": ["human", "human"]})", code);
    const std::array people{&world.dial(code), &world.dial(code)};
    std::istringstream lines(mutated(messages, random));
    for (std::string line; std::getline(lines, line); world.run(0.05))
      world.say(*people[line.starts_with(' ') ? 1 : 0], line);
    EXPECT_NO_THROW(read_record(world.game_text(code))) << round;
  }
  EXPECT_THAT(world.log, testing::Not(testing::ContainsRegex("fault|failed")));
}

TEST(Mutations, OfAPlayersFilesBreakNoReader) {
  Random random(3);
  for (const char* name : {"config/settings.json", "data/profiles.json", "data/statistics.json",
                           "data/notebook-1.json", "data/tournament.json", "data/tickets"}) {
    const std::string text = contents(fixture("release-2/home") / name);
    for (int round = 0; round < 40; ++round)
      EXPECT_NO_THROW(fuzz_file(mutated(text, random))) << name << round;
  }
}

}  // namespace

}  // namespace crokinole
