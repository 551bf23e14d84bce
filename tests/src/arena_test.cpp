#include <fmt/format.h>
#include <cstdlib>
#include "tests/src/replies.hpp"

namespace crokinole {
namespace {

using testing::HasSubstr;

TEST(Arena, PartsOfAMatchAddUp) {
  const auto twenties = [](const std::string& rounds) {
    const Json report = reply_to("arena classic novice --seed 3 --json " + rounds);
    EXPECT_NEAR(
        report["sides"][0]["share"].get<double>() + report["sides"][1]["share"].get<double>(), 1,
        1e-9);
    return std::lround(report["sides"][0]["twenties_per_round"].get<double>() *
                       report["rounds"].get<double>());
  };
  EXPECT_EQ(twenties("--rounds 7"),
            twenties("--rounds 3 --threads 1") + twenties("--rounds 4 --first-round 4"));
}

TEST(Arena, PlaysOtherProgramsAndEndsClearlyWhenOneMisbehaves) {
  const std::string itself =
      "\"exec:" + quoted_path(CROKINOLE_PROGRAM) + " think - --bot classic\"";
  const std::string example =
      "\"exec:python3 " + quoted_path(Path(CROKINOLE_SOURCE) / "docs/example_bot.py") + "\"";
  EXPECT_EQ(reply_to("arena " + itself + " " + example + " --rounds 2 --json")["rounds"], 2);
  expect_refusal("arena 'exec:exit 3' classic", "", "exited with status 3");
  expect_refusal("arena 'exec:sleep 60' classic --timeout 1", "", "timed out");
  expect_refusal("arena 'exec:echo nonsense' classic", "", "malformed JSON");
  expect_refusal(R"(arena 'exec:echo {\"shot\":{\"x\":0\,\"y\":0\,\"vx\":0\,\"vy\":9}}' classic)",
                 "", "must be on the outer line");
}

TEST(Arena, ReportsHowEachSidePlaysAndWhatItExpected) {
  const Json sides =
      reply_to("arena club:style=Peeler classic --table tournament --rounds 12 --json")["sides"];
  // Twice plain `club`'s.
  EXPECT_GT(sides[0]["peel_rate"], 0.1);
  EXPECT_LT(sides[0]["hard_hit_rate"], 0.3);
  EXPECT_NEAR(sides[0]["stated_share"].get<double>(), 0.55, 0.2);
  EXPECT_TRUE(sides[1]["stated_share"].is_null());
  expect_refusal("arena club:style=bold club", "", "unknown style \"bold\"");
  expect_refusal("arena classic:style=hider club", "", "has no style");
  expect_refusal("play --players human,club:depth=2", "", "only a bot's style");
  expect_refusal("fit -o /dev/null --from -", "text", "is not a weights file");
}

TEST(Arena, KeepsTheRoundsPlayedBeforeAProgramFails) {
  const Scratch scratch;
  const std::string file = quoted_path(scratch / "game.json");
  expect_refusal("arena \"exec:sed -u 20q | " + quoted_path(CROKINOLE_PROGRAM) +
                     " think - --bot classic\" classic --save " + file,
                 "", "The rounds before it are saved");
  EXPECT_EQ(reply_to("replay --json " + file)["rounds"].size(), 2);
}

TEST(Arena, SavesWhateverBecomesOfItsReport) {
  const Scratch scratch;
  const std::string file = quoted_path(scratch / "game.json");
  for (const std::string output : {">/dev/full", "| true", ">&-"}) {
    std::filesystem::remove(scratch / "game.json");
    ASSERT_NE(
        std::system(fmt::format("{} arena classic classic --rounds 3 --save {} 2>/dev/null {}",
                                quoted_path(CROKINOLE_PROGRAM), file, output)
                        .c_str()),
        -1);
    EXPECT_EQ(reply_to("replay --json " + file)["rounds"].size(), 3) << output;
  }
}

TEST(Arena, SavesEveryFinishedRoundWhenItIsInterrupted) {
  for (const std::string signal : {"INT", "TERM", "HUP"}) {
    const Scratch scratch;
    const std::string file = quoted_path(scratch / "game.json");
    // This bot plays two rounds and a half, and then signals the arena.
    const Ran ran = run_program(fmt::format(
        R"(arena "exec:sed -u 20q | {} think - --bot classic; kill -{} \$PPID; sleep 60" classic --save {})",
        quoted_path(CROKINOLE_PROGRAM), signal, file));
    EXPECT_THAT(ran.err, HasSubstr("the finished rounds are saved")) << signal;
    EXPECT_EQ(reply_to("replay --json " + file)["rounds"].size(), 2) << signal;
  }
}

}  // namespace
}  // namespace crokinole
