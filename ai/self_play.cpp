#include "ai/self_play.hpp"

#include "ai/parallel.hpp"
#include "ai/sparring.hpp"
#include "ai/strategist.hpp"
#include "physics/predictor.hpp"
#include "rules/referee.hpp"

namespace crokinole {

namespace {

/// From its spot on an empty board, a bot has little but the weight to choose.
constexpr int kOpenBoardBudget = 4000;

struct Step {
  Position position;
  /// The network's view before searching, and the search's mean over the hand's error.
  Forecast before;
  Forecast searched;
  /// Whether the searched shot was the one played.
  bool followed;
};

/// How the round will go after a shot, over its hand's error.
Forecast forecast_of(const Situation& situation, const Thinking& thinking, const Appraisal& chosen,
                     const Network& network, Random& random) {
  constexpr int kTrials = 96;
  if (thinking.outlook == Outlook::winning) return chosen.forecast;
  const Judge judge(situation, Outlook::winning, network);
  const Tally tally = judge.try_all({&chosen.shot, 1}, even_slips(kTrials, random)).front();
  return judge.appraise(chosen.shot, chosen.kind, tally).forecast;
}

Example example_of(const Position& position, const Cast& cast, const Forecast& target) {
  const Scores points = round_points(position);
  Features features = turn_features(position, cast);
  for (const Feature& feature : board_features(position, points)) features.push_back(feature);
  Example example{.features = {features.begin(), features.end()}};
  const std::size_t sides = position.lineup().sides;
  for (Side side = 0; side < sides; ++side) {
    const Side relative = relative_side(side, position.side(), sides);
    example.target[relative] = static_cast<float>(target.win[side]);
    example.target[Weights::kPointsOutput + relative] =
        static_cast<float>(target.points[side] - points[side]) / Weights::kPointsPerUnit;
  }
  example.target[Weights::kTieOutput] = static_cast<float>(target.tie);
  return example;
}

std::vector<Example> play_round(const SelfPlay& plan, const Network& network, Random random) {
  auto [situation, thinkers] = random_sparring(plan.mode, plan.simulations, plan.matches, random);
  // The network learns from its own forecasts, with no correction.
  const Evaluator evaluator(situation, network, {});
  Position& position = situation.position;
  std::vector<Step> steps;
  while (!position.round_over()) {
    const FreeArc arc(position);
    if (arc.blocked()) return {};
    Thinking thinking = thinkers[position.player()];
    if (position.discs.empty())
      thinking.simulations = std::min(thinking.simulations, kOpenBoardBudget);
    const Appraisal chosen = search(situation, thinking, network, random.next()).ranked.front();
    // Now and then a careless shot, so that the network also meets positions that good play avoids.
    const bool followed = plan.matches || random.chance(0.93);
    steps.push_back({position, evaluator.forecast(position),
                     forecast_of(situation, thinking, chosen, network, random), followed});
    const Hand hand = followed ? situation.hand() : Hand{.angle = 3, .speed = 0.3};
    const Shot shot = executed_shot(chosen.shot, hand, draw_slip(random), arc);
    position = rule(position, predict(position.discs, shot, situation.material)).next;
  }

  // A target is the searched mean plus the corrections found later. The luck of each shot cancels
  // out of it, so it is far less noisy than the round's result.
  std::vector<Example> examples;
  const Cast cast = cast_of(situation);
  Forecast correction;
  std::ranges::reverse(steps);
  for (Step& step : steps) {
    Forecast target = step.searched;
    if (step.followed) target.add(correction, plan.carry);
    correction = target;
    correction.add(step.before, -1);
    examples.push_back(example_of(step.position, cast, target));
    if (plan.mode != Mode::singles) continue;
    for (Disc& disc : step.position.discs) disc.at.x = -disc.at.x;
    examples.push_back(example_of(step.position, cast, target));
  }
  return examples;
}

}  // namespace

std::vector<Example> play_for_examples(const SelfPlay& plan, const Network& network, Seed seed) {
  std::vector<std::vector<Example>> rounds(static_cast<std::size_t>(plan.rounds));
  parallel_for(rounds.size(), [&](std::size_t round) {
    rounds[round] = play_round(plan, network, Random(seed, round, Purpose::fitting));
  });
  std::vector<Example> examples;
  for (std::vector<Example>& round : rounds) std::ranges::move(round, std::back_inserter(examples));
  return examples;
}

}  // namespace crokinole
