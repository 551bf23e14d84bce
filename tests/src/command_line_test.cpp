#include <fmt/format.h>
#include <cstdlib>
#include "tests/src/replies.hpp"

namespace crokinole {
namespace {

using testing::HasSubstr;

TEST(CommandLine, RefusesBadArguments) {
  expect_refusal("think - --bot wizard", "{}", "unknown bot \"wizard\"");
  expect_refusal("think - --seed -1", "{}", "--seed");
  expect_refusal("shoot missing.json", "", "missing.json: cannot be opened");
  expect_refusal("arena club", "", "needs 2 bots");
  expect_refusal("arena club club --hand 1.6", "", "ANGLE,SPEED");
  expect_refusal("arena club club --save no/such/folder.json", "", "cannot be written");
  expect_refusal("play --players human,wizard", "", "unknown player");
  expect_refusal("play --position CK1-ABCDEFG", "", "mistyped");
  expect_refusal("juggle", "", "juggle");
  EXPECT_THAT(run_program("--help").out, HasSubstr("arena"));
  EXPECT_THAT(run_program("--version").out, testing::StartsWith("crokinole "));
}

TEST(Play, SaysSoWhenThereIsNoDisplay) {
  const Ran ran = run_program("play");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("no display"));
}

TEST(SavedGames, AreNotReplacedByTheirPictureAndWarnOfUnknownKeys) {
  const Scratch scratch;
  const std::string file = quoted_path(scratch / "game.json");
  write_file(scratch / "game.json",
             replaced(contents(fixture("version-1/four.json")), "{", "{\"strat\": 1,"));

  EXPECT_THAT(run_program("render " + file + " -o " + file).err, HasSubstr("would replace"));
  EXPECT_THAT(run_program("replay " + file).err,
              testing::AllOf(HasSubstr("warning"), HasSubstr("strat")));
}

TEST(SavedGames, AreWrittenByArenaAndReadByReplayReviewAndRender) {
  const Scratch scratch;
  const std::string file = quoted_path(scratch / "game.json");
  const Json report =
      reply_to("arena classic random --rounds 2 --first-round 2 --json --save " + file);
  const Json card = reply_to("replay --json " + file);
  EXPECT_EQ(card["rounds"].size(), 2);
  EXPECT_EQ(card["score"][0], 4 * report["sides"][0]["share"].get<double>());
  EXPECT_THAT(run_program("replay " + file).out, HasSubstr("Round 3"));
  const Json review = reply_to("review --json " + file);
  EXPECT_EQ(review["shots"].size(), 32);
  EXPECT_LT(review["players"][0]["accuracy"], 1);
  EXPECT_GT(review["players"][0]["accuracy"], review["players"][1]["accuracy"]);
  EXPECT_GT(review["players"][1]["accuracy"], 0);

  EXPECT_EQ(
      run_program("render " + file + " --size 200 -o " + quoted_path(scratch / "game.png")).status,
      0);
  EXPECT_EQ(
      run_program("render - --size 200 -o " + quoted_path(scratch / "empty.png"), "{}").status, 0);
  EXPECT_EQ(contents(scratch / "game.png").substr(1, 3), "PNG");
  EXPECT_NE(contents(scratch / "game.png"), contents(scratch / "empty.png"));
}

TEST(Fit, WritesItsWeightsWhateverBecomesOfItsReport) {
  const Scratch scratch;
  EXPECT_NE(
      std::system(fmt::format("{} fit --rounds 1 -o {} >/dev/full 2>&1",
                              quoted_path(CROKINOLE_PROGRAM), quoted_path(scratch / "weights"))
                      .c_str()),
      0);
  EXPECT_GT(contents(scratch / "weights").size(), 1000);
}

TEST(PlayersCommand, ListsThoseThatAnImportHasBrought) {
  const Ran ran = run_program(
      fmt::format("import {0}/owner-a.zip {0}/absent.zip {0}/owner-b.zip >summary 2>faults; "
                  "XDG_DATA_HOME=$PWD {1} players --json",
                  quoted_path(fixture("imports")), quoted_path(CROKINOLE_PROGRAM)));
  const Json players = Json::parse(ran.out).at("players");
  ASSERT_EQ(players.size(), 2);
  EXPECT_EQ(players[0]["name"], "Owner A");
  EXPECT_EQ(players[0]["games"], 1);
  EXPECT_LT(players[0]["rating"], 1000);
  EXPECT_EQ(players[1]["games"], 5);
  EXPECT_GT(players[1]["rating"], 1500);
}

}  // namespace
}  // namespace crokinole
