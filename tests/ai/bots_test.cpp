#include <gtest/gtest.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include "ai/effort.hpp"
#include "ai/estimator.hpp"
#include "ai/fitting.hpp"
#include "ai/obstruction.hpp"
#include "ai/sampler.hpp"
#include "ai/scenes.hpp"
#include "game/score_card.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

Situation situation_of(const Position& position) {
  return {position, {kPersonHand, kPersonHand, kPersonHand, kPersonHand}};
}

TEST(Obstruction, PegsAndOtherDiscsBlockALaneButTheTargetDoesNot) {
  const Discs discs{{{0, -50}, 1}, {{31, -200}, 0}};
  const auto lane = [](Millimetres x, Vec2 end) { return Candidate{north_from(x, 1000), end, 0}; };
  EXPECT_FALSE(obstructed(lane(-10, {-10, -80}), discs));
  EXPECT_TRUE(obstructed(lane(0, {0, -81.75}), discs));
  EXPECT_TRUE(obstructed(lane(-30, {-30, -60}), discs));
}

TEST(Estimator, IsExactWhenNothingElseIsHit) {
  const Situation situation = situation_of(position_with({{{160, -100}, 1}}));
  const Shot shot = north_from(150, 750);
  const Estimate estimate =
      estimate_rest({shot, {150, -100 - std::sqrt(square(kDiscDiameter) - 100)}, 0}, situation);
  const Ruling ruling = ruling_of(situation.position, shot);
  EXPECT_LT(glm::distance(estimate.target.value().at, ruling.discs[0].at), 0.05);
  EXPECT_LT(glm::distance(estimate.shooter.at, ruling.discs[1].at), 0.05);
}

TEST(Classic, SamplesThousandsAndTakesAnOpenDiscOut) {
  const Position position = position_with({{{20, -40}, 1}});
  const Decision decision = decide(bot_named("classic"), situation_of(position), 1);
  EXPECT_GE(decision.sampled, 2000);
  EXPECT_GT(decision.obstructed, 0);
  EXPECT_GT(round_points(ruling_of(position, decision.shot().value()).next)[0], 10);
}

TEST(Classic, GoesStraightAtTheHoleOnAnOpenBoard) {
  const Shot shot = decide(bot_named("classic"), situation_of(position_with({})), 1).shot().value();
  EXPECT_NEAR(cross(shot.start, shot.heading()), 0, 1e-6);
  EXPECT_NEAR(shot.speed(), twenty_weight(kOuterLine, {}), 1e-6);
}

TEST(Bots, AlwaysChooseALegalShot) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    Bot bot = all_bots()[random.below(all_bots().size())];
    bot.thinking.simulations = 100;
    const std::size_t discs = random.below(i % 10 == 0 ? kMaxDiscs : 6);
    const Position position =
        random_scene(kModes[random.below(kModes.size())], discs, random).position;
    const Shot shot = decide(bot, situation_of(position), random.next()).shot().value();
    ASSERT_EQ(start_fault(position, shot.start), std::nullopt) << bot.name;
    ASSERT_EQ(speed_fault(shot), std::nullopt) << bot.name;
  }
}

TEST(Bots, FinishEveryKindOfGameAndRepeatItFromItsSeed) {
  for (const Mode mode : kModes) {
    for (const Scoring scoring : {Scoring::tournament, Scoring::traditional, Scoring::totals}) {
      GameSetup setup = bot_setup(usual_format(mode, scoring), "classic", 7);
      setup.format.tie_break =
          scoring == Scoring::totals ? TieBreak::shoot_out : TieBreak::sudden_death;
      setup.players[1] = {"Club", "club", kPersonHand, 300};
      const Game game = play_out(setup);
      EXPECT_EQ(game.match().standing.contenders.count(), 1);
      EXPECT_TRUE(game == play_out(setup));
      ++setup.seed;
      EXPECT_FALSE(game.tree == play_out(setup).tree);
    }
  }
}

TEST(Levels, SinkOpenTwentiesAtTheirStatedRates) {
  // Straight from the middle. The champion sinks more from its spot beside a peg.
  constexpr std::array<double, kLevels> kRates{0.20, 0.35, 0.55, 0.66, 0.72};
  for (std::size_t level = 0; level < kLevels; ++level)
    EXPECT_NEAR(open_twenty_rate(levels()[level].hand), kRates[level], 0.03);
}

TEST(Search, DoesNotDependOnTheThreadCount) {
  Random random(2);
  const Situation situation = situation_of(random_position(Mode::singles, 5, random));
  const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, 5);
  const auto with = [&](int threads) {
    return tbb::task_arena(threads).execute([&] { return decide(strongest_bot(), situation, 3); });
  };
  const Decision one = with(1);
  const Decision five = with(5);
  EXPECT_EQ(one.shot(), five.shot());
  EXPECT_EQ(one.ranked.front().value, five.ranked.front().value);
  EXPECT_NEAR(one.simulations, 40000, 400);
  EXPECT_GT(one.ranked.size(), 1);
}

TEST(Search, CutsItsBudgetOnlyForATightPack) {
  Random random(1);
  for (int i = 0; i < 100; ++i)
    ASSERT_EQ(affordable_share(situation_of(random_scene(Mode::four, 23, random).position)), 1);
  const Situation pack = situation_of(packed_position(25, kDiscDiameter, random));
  EXPECT_LT(decide(bot_named("club"), pack, 1).simulations, 2500);
}

TEST(Search, KeepsToItsWorkWhereEveryShotRattles) {
  // Two chains of touching discs along the shooting line, with room between them for the shooter.
  Position chains = position_with({});
  for (int link = 0; link < 8; ++link) {
    const Radians place = 0.0918 + link * 2 * std::asin(31.76 / 2 / 288);
    for (const Side side : {0, 1})
      chains.discs.push_back({rotated({0, -288}, side == 0 ? -place : place), side});
  }
  Random random(1);
  for (const Position& position : {chains, packed_position(12, kDiscDiameter, random),
                                   packed_position(40, kDiscDiameter, random)}) {
    for (const Bot& bot : {bot_named("novice"), bot_named("expert")}) {
      const Decision decision = decide(bot, situation_of(position), 1);
      EXPECT_EQ(start_fault(position, decision.shot().value().start), std::nullopt);
      EXPECT_GT(decision.work, 0);
      EXPECT_TRUE(WorkBudget(2 * bot.thinking.simulations).affords(decision.work)) << decision.work;
    }
  }
}

TEST(WorkBudgets, AllowTrialsInPairsAndAlwaysTheFirst) {
  WorkBudget budget(100);
  EXPECT_EQ(budget.trials(101, 1), 101);
  const int some = budget.trials(1000, 7000);
  EXPECT_EQ(some % 2, 0);
  EXPECT_TRUE(budget.affords(Work{7000} * some));
  EXPECT_FALSE(budget.affords(Work{7000} * (some + 2)));
  budget.spend(1'000'000);
  EXPECT_TRUE(budget.spent());
  EXPECT_EQ(budget.trials(1000, 7000), 2);
}

TEST(Search, GivesALegalShotWhenStopped) {
  const Situation situation = situation_of(position_with({{{20, -40}, 1}}));
  std::stop_source stop;
  stop.request_stop();
  const Decision decision = decide(strongest_bot(), situation, 1, stop.get_token());
  EXPECT_EQ(start_fault(situation.position, decision.shot().value().start), std::nullopt);
  EXPECT_LT(decision.simulations, 10000);
}

TEST(Search, StatesOddsThatComeTrueOnTheTable) {
  const Situation situation = situation_of(position_with({{{40, -22}, 1}, {{-120, -100}, 0}}));
  const Appraisal best = decide(strongest_bot(), situation, 1).ranked.front();
  Random random(4);
  Odds real;
  for (int i = 0; i < 4000; ++i) {
    real.add(odds_of(ruling_of(situation.position,
                               executed_shot(best.shot, kPersonHand, draw_slip(random),
                                             FreeArc(situation.position))),
                     0),
             1.0 / 4000);
  }
  EXPECT_NEAR(best.odds.value().twenty, real.twenty, 0.03);
  EXPECT_NEAR(best.odds.value().takeout, real.takeout, 0.03);
  EXPECT_NEAR(best.odds.value().foul, real.foul, 0.03);
}

TEST(Search, DepthTwoSearchesRepliesOnlyForTheNextToLastShot) {
  Situation situation = situation_of(position_with({{{20, -40}, 1}}));
  Bot deep = bot_named("club");
  deep.thinking.depth = 2;
  EXPECT_EQ(decide(deep, situation, 1).simulations,
            decide(bot_named("club"), situation, 1).simulations);
  situation.position.left = {1, 1};
  const Decision shallow = decide(bot_named("club"), situation, 1);
  const Decision checked = decide(deep, situation, 1);
  EXPECT_GT(checked.simulations, 2 * shallow.simulations);
  EXPECT_NEAR(checked.ranked.front().value, shallow.ranked.front().value, 0.12);
}

TEST(Evaluator, IsSureOnlyOfAWinThatCannotBeLost) {
  Situation situation = situation_of(position_with({}));
  const Evaluator evaluator(situation, fitted_network(Mode::singles));
  situation.position.left = {2, 2};
  situation.position.twenties = {2, 0};
  EXPECT_LT(evaluator.forecast(situation.position).win[0], 1);
  situation.position.twenties = {3, 0};
  EXPECT_EQ(evaluator.forecast(situation.position).win[0], 1);
}

TEST(Evaluator, KnowsTheHammerAndTheTwentiesInEveryMode) {
  for (const Mode mode : kModes) {
    Situation situation = situation_of(opening_position(mode));
    const Evaluator evaluator(situation, fitted_network(mode));
    const double level = evaluator.forecast(situation.position).share(0);
    EXPECT_NEAR(level, 1.0 / static_cast<double>(lineup_of(mode).sides), 0.15);
    situation.position.twenties[0] = 1;
    EXPECT_GT(evaluator.forecast(situation.position).share(0), level + 0.1);
  }
}

TEST(Evaluator, CountsAShootOutFromTheHands) {
  Situation situation{position_with({}), {Hand{}, kPersonHand}};
  situation.game = {{}, {.stage = Stage::shoot_out, .contenders = 0b11}};
  situation.position.left = {2, 2};
  const Evaluator evaluator(situation, fitted_network(Mode::singles));
  // Two 20s would only tie, and a hand that never misses wins in the end.
  EXPECT_NEAR(evaluator.forecast(situation.position).share(1), 0, 1e-6);
  situation.position.twenties = {0, 1};
  EXPECT_NEAR(evaluator.forecast(situation.position).share(1),
              square(open_twenty_rate(kPersonHand, {})), 1e-6);
  situation.position.twenties = {1, 0};
  EXPECT_NEAR(evaluator.forecast(situation.position).share(0), 1, 1e-9);
}

TEST(Fitting, LearnsAndSurvivesItsFile) {
  std::vector<double> errors;
  const Weights network = fit_network(Mode::singles, 16, 1, [&](const FitProgress& progress) {
    errors.push_back(progress.seen_error);
  });
  EXPECT_FALSE(errors.empty());
  EXPECT_NE(network.values[Weights::kOutputLayer], 0);
  EXPECT_EQ(Weights::from_bytes(Mode::singles, network.to_bytes()).to_bytes(), network.to_bytes());
  const Weights four = adapt_network(network, Mode::four, 2, 1, [](const FitProgress&) {});
  EXPECT_EQ(four.values.size(), Weights(Mode::four).values.size());
  EXPECT_NE(calibrate_network(network, Mode::singles, 10, 1, [](const FitProgress&) {}).values,
            network.values);
  EXPECT_THROW(calibrate_network(four, Mode::singles, 2, 1, {}), std::invalid_argument);
  EXPECT_THROW(Weights::from_bytes(Mode::four, network.to_bytes()), std::invalid_argument);
}

}  // namespace

}  // namespace crokinole
