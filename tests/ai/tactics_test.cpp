#include <gtest/gtest.h>

#include "ai/exposure.hpp"
#include "ai/obstruction.hpp"
#include "ai/sampler.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

constexpr Hand kGoodHand{1.3, 0.075};

Situation setting(std::initializer_list<Disc> discs, PerSide<int> twenties, PerPlayer<int> left,
                  const Hand& hand = kGoodHand) {
  Situation situation{position_with(discs), {hand, hand}};
  situation.position.twenties = twenties;
  situation.position.left = left;
  return situation;
}

/// From the line's middle, where the choices in these positions are as their comments say.
Appraisal best(const Situation& situation, std::string_view bot = "champion") {
  Bot chooser = bot_named(bot);
  chooser.thinking.off_line = false;
  return decide(chooser, situation, 1).ranked.front();
}
Odds odds(const Situation& situation) {
  return best(situation).odds.value();
}
Ruling result(const Situation& situation) {
  return ruling_of(situation.position, best(situation).shot);
}

TEST(Tactics, OnTheLastShotItPrefersASureWinToABiggerGamble) {
  // A ricochet 20 off the disc by the hole pays more, but any takeout of the near one wins.
  const Situation situation = setting({{{40, -22}, 1}, {{-100, -200}, 1}}, {1, 0}, {1, 0});
  EXPECT_GT(best(situation).value, 0.99);
  EXPECT_LT(judge_shot(situation, best(situation, "greedy").shot, 2000, 2).value,
            judge_shot(situation, best(situation).shot, 2000, 2).value);
}

TEST(Tactics, TwentyBehindOnTheLastShotItGoesForTheTwenty) {
  EXPECT_GT(odds(setting({}, {0, 1}, {1, 0})).twenty, 0.7);
  EXPECT_GT(odds(setting({{{40, -22}, 1}}, {0, 1}, {1, 0})).twenty, 0.25);
}

TEST(Tactics, ItFindsAWayRoundWhenEveryDirectLaneIsShut) {
  const Situation situation =
      setting({{{0, -130}, 1}, {{0, -163}, 0}, {{-29, -146}, 0}, {{29, -146}, 0}}, {}, {4, 4});
  Random random(1);
  for (const Candidate& direct :
       direct_shots(situation, {FreeArc(situation.position)}, 2000, random))
    ASSERT_TRUE(obstructed(direct, situation.position.discs));
  EXPECT_LT(odds(situation).foul, 0.1);
}

TEST(Tactics, AShakierHandPicksASaferShot) {
  constexpr Hand kShaky{4.4, 0.18};
  const std::initializer_list<Disc> discs{{{45, 10}, 1}, {{-130, -120}, 1}};
  const Situation shaky = setting(discs, {}, {4, 4}, kShaky);
  const Shot bold = best(setting(discs, {}, {4, 4}, {0.1, 0.005})).shot;
  EXPECT_LT(odds(shaky).foul, judge_shot(shaky, bold, 2000, 1).odds.value().foul);
  EXPECT_GT(best(shaky).value, judge_shot(shaky, bold, 2000, 1).value);
}

TEST(Tactics, ItTakesTheDouble) {
  EXPECT_EQ(result(setting({{{-20, -170}, 1}, {{20, -170}, 1}}, {}, {3, 3})).takeouts_by(0), 2);
}

TEST(Tactics, WhenAheadItLeavesNothingNearTheHole) {
  const Ruling ruling = result(setting({{{110, -120}, 1}}, {2, 1}, {3, 3}));
  EXPECT_EQ(ruling.takeouts_by(0), 1);
  EXPECT_EQ(ruling.discs.back().fate, Fate::board);
  EXPECT_GT(glm::length(ruling.discs.back().at), kFifteenLine);
}

TEST(Tactics, ASideThatNeedsOnlyATieTakesIt) {
  // Ten behind with the last shot: any takeout that stays in the 10 ties, and only a hard roll
  // wins.
  Situation situation = setting({{{-140, -90}, 1}, {{150, 90}, 1}}, {}, {1, 0});
  const Standing last_round{.round = 4, .contenders = 0b11};
  situation.game = {{}, last_round};
  situation.game->standing.score = {4, 2};
  const Forecast needing_a_tie = best(situation).forecast;
  situation.game->standing.score = {2, 4};
  const Forecast needing_a_win = best(situation).forecast;
  EXPECT_GT(needing_a_tie.win[0] + needing_a_tie.tie, 0.95);
  EXPECT_GT(needing_a_win.win[0], needing_a_tie.win[0] + 0.05);
  EXPECT_GT(needing_a_win.win[1], needing_a_tie.win[1]);
}

TEST(Tactics, UnderTraditionalScoringTheMarginCounts) {
  // Two 20s up, the round is safe. A takeout that stays in the 15 wins it by 55, and one that
  // ricochets into the hole by 60.
  Situation situation = setting({{{40, -22}, 1}}, {2, 0}, {1, 0});
  situation.game = {usual_format(Mode::singles, Scoring::traditional),
                    {.score = {45, 90}, .contenders = 0b11}};
  EXPECT_LT(odds(situation).twenty, 0.1);
  situation.game->standing.score = {40, 90};
  EXPECT_GT(odds(situation).twenty, 0.4);
}

TEST(Exposure, PegsAndDiscsHideADisc) {
  EXPECT_GT(exposure({{{0, -180}, 1}}, 0, Seat::south), 0.95);
  EXPECT_LT(exposure({{{0, -180}, 1}, {{0, -215}, 0}}, 0, Seat::south), 0.7);
  EXPECT_LT(exposure({{{-50, -128}, 1}}, 0, Seat::north), 0.3);
}

}  // namespace

}  // namespace crokinole
