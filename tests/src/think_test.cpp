#include "tests/src/replies.hpp"

namespace crokinole {
namespace {

TEST(Think, GivesOddsAndTheSameShotOnAnyThreadCount) {
  const std::string input =
      R"({"game": {"scoring": "tournament", "score": [3, 1], "round": 3, "rounds": 4}})";
  const Json one = reply_to("think - --threads 1 --seed 4", input);
  EXPECT_EQ(one, reply_to("think - --threads 2 --seed 4", input));
  EXPECT_GT(one["odds"]["twenty"], 0.7);
  EXPECT_GT(one["value"], 0.6);
  EXPECT_NEAR(one["simulations"].get<int>(), 40000, 4000);
}

TEST(Think, IsToldHowEachPlayerChooses) {
  const auto value = [](const std::string& other) {
    return reply_to("think - --bot club", R"({"levels": ["club", ")" + other + "\"]}")["value"]
        .get<double>();
  };
  EXPECT_GT(value("novice"), value("champion") + 0.05);
  expect_refusal("think -", R"({"levels": ["club", "wizard"]})", "levels[1]: unknown bot");
}

TEST(Think, SaysWhetherTheShooterStays) {
  const Json open = reply_to("think -", R"({"position": {}})")["odds"];
  EXPECT_NEAR(
      open["stays"].get<double>() + open["twenty"].get<double>() + open["foul"].get<double>(), 1,
      1e-9);
  EXPECT_GT(open["stays"], 0.05);
}

TEST(Think, TakesBackEveryPositionThatShootGivesOut) {
  const Json full{
      {"position", reply_to("shoot " + quoted_path(fixture("faults/47-discs.json")))["position"]}};
  ASSERT_EQ(full["position"]["discs"].size(), kMaxDiscs);
  EXPECT_EQ(reply_to("think -", full.dump())["forfeit"], true);
  EXPECT_EQ(reply_to("shoot -", full.dump())["reason"], "forfeit");
  expect_refusal("shoot -", shoot_in(full["position"].dump()), "the board is full, at 48 discs");

  const Json ended{{"position", reply_to("shoot -", shoot_in(R"({"left": [1, 0]})"))["position"]}};
  const Json answer = reply_to("think -", ended.dump());
  EXPECT_EQ(answer["round_over"], true);
  EXPECT_EQ(answer["shot"], nullptr);
  expect_refusal("shoot -", ended.dump(), "the round is over");
}

}  // namespace
}  // namespace crokinole
