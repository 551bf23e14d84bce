#include <gmock/gmock.h>
#include <hwy/targets.h>
#include <map>

#include "ai/bot.hpp"
#include "ai/scenes.hpp"
#include "physics/predictor.hpp"

namespace crokinole {

namespace {

/// Shots in every mode, from an empty board to a full one.
void for_many_shots(const std::function<void(const Situation&, const Ruling&)>& check) {
  Random random(1);
  for (const Mode mode : kModes) {
    for (std::size_t discs = 0; discs < kMaxDiscs; ++discs) {
      const auto [position, shot] = random_scene(mode, discs, random);
      check({position, {kPersonHand, kPersonHand, kPersonHand, kPersonHand}},
            rule(position, predict(position.discs, shot, {})));
    }
  }
}

TEST(Evaluator, WorksOutOnlyWhatAShotChangedAndGetsTheSameAsFromNothing) {
  for_many_shots([](const Situation& situation, const Ruling& ruling) {
    const Evaluator evaluator(situation, fitted_network(situation.position.mode));
    const Forecast quick = evaluator.forecast_after(ruling);
    const Forecast whole = evaluator.forecast(ruling.next);
    EXPECT_EQ(quick.win, whole.win);
    EXPECT_EQ(quick.points, whole.points);
  });
}

TEST(Network, InWholeNumbersAgreesWithItsWeightsInFloats) {
  std::map<Mode, Weights> fitted;
  for (const Mode mode : kModes) fitted.emplace(mode, fitted_weights(mode));
  for_many_shots([&](const Situation& situation, const Ruling& ruling) {
    const Position& next = ruling.next;
    Features features = turn_features(next, cast_of(situation));
    for (const Feature& feature : board_features(next, round_points(next)))
      features.push_back(feature);
    EXPECT_THAT(
        fitted_network(next.mode).finish({}, features),
        testing::Pointwise(testing::FloatNear(0.02F), fitted.at(next.mode).run(features).output));
  });
}

// Only a build that has the library chooses among them as it runs.
#ifndef HWY_COMPILE_ONLY_STATIC
TEST(Evaluator, GivesTheSameShotWithEverySetOfVectorInstructions) {
  Random random(2);
  const Situation situation{random_position(Mode::singles, 8, random), {kPersonHand, kPersonHand}};
  const auto choose = [&] {
    return search(situation, {.simulations = 1500}, fitted_network(Mode::singles), 1)
        .ranked.front();
  };
  const Appraisal best = choose();
  // Each round takes away the best set that is left.
  for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
    hwy::SetSupportedTargetsForTest(left);
    const Appraisal again = choose();
    EXPECT_EQ(again.shot, best.shot) << hwy::TargetName(left & -left);
    EXPECT_EQ(again.value, best.value) << hwy::TargetName(left & -left);
  }
  hwy::SetSupportedTargetsForTest(0);
}
#endif

}  // namespace

}  // namespace crokinole
