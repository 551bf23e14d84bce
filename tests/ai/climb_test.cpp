#include "ai/climb.hpp"

#include <gtest/gtest.h>

#include "ai/sampler.hpp"
#include "physics/boards.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

class Climbing : public testing::Test {
 protected:
  Shot climbed(const Candidate& from, std::optional<Vec2> spot = {}) {
    const Climb climb(judge, situation.hand(), spot);
    std::array runners{Runner{from}};
    for (int step = 0; step < 30; ++step) climb.step(runners, even_slips(128, random), 1);
    return runners[0].candidate.shot;
  }
  Probability twenties(const Shot& shot) {
    const Tally tally = judge.try_all({&shot, 1}, even_slips(2000, random)).front();
    return tally.odds.twenty / tally.trials;
  }

  Random random{1};
  Situation situation{position_with({}), {kPersonHand, kPersonHand}, material_of(kUsualBoard)};
  Judge judge{situation, Outlook::points, fitted_network(Mode::singles)};
  Vec2 middle = start_at(Seat::south, 0);
  MmPerSecond weight = twenty_weight(kOuterLine, situation.material);
};

TEST_F(Climbing, FindsTheLineAndWeightOfAnOpenTwentyAndKeepsToItsSpot) {
  const Candidate off{shot_towards(middle, {14, 0}, 1.2 * weight), {14, 0}};
  const Probability best = twenties(shot_towards(middle, {0, 0}, weight));
  ASSERT_LT(twenties(off.shot), best / 3);
  const Shot found = climbed(off, middle);
  EXPECT_EQ(found.start, middle);
  EXPECT_GT(twenties(found), best - 0.04);
}

TEST_F(Climbing, MovesTheStartClearOfAPeg) {
  const Vec2 start = start_at(Seat::south, to_radians(10));
  const Shot found = climbed({shot_towards(start, {0, 0}, weight)});
  EXPECT_LT(place_of(Seat::south, found.start), to_radians(8));
  EXPECT_FALSE(start_fault(situation.position, found.start));
}

TEST_F(Climbing, LeavesAShotAloneWhereNothingNearItIsBetter) {
  const Candidate hopeless{shot_towards(middle, {0, 0}, 100)};
  const Shot found = climbed(hopeless);
  EXPECT_LT(glm::distance(found.start, middle), 1e-6);
  EXPECT_LT(glm::distance(found.velocity, hopeless.shot.velocity), 1e-6);
}

}  // namespace

}  // namespace crokinole
