#include "ai/self_play.hpp"

#include "ai/parallel.hpp"
#include "ai/strategist.hpp"
#include "physics/predictor.hpp"
#include "rules/referee.hpp"

namespace crokinole {

namespace {

struct Step {
  Position position;
  /// The network's view before searching, and the search's mean over the hand's error.
  Forecast before;
  Forecast searched;
  /// Whether the searched shot was the one played.
  bool followed;
};

/// Mostly strong hands, where the finer judgements matter.
Hand random_hand(Random& random) {
  const double shakiness =
      random.chance(0.7) ? random.uniform(-0.3, 0.25) : random.uniform(-0.6, 1.1);
  return {.angle = 1.6 * std::exp(shakiness), .speed = 0.086 * std::exp(0.72 * shakiness)};
}

Situation random_opening(Mode mode, Random& random) {
  const Lineup& lineup = lineup_of(mode);
  const int discs = random.chance(0.05) ? kMostDiscsEach : lineup.usual_discs;
  Situation situation{.position = opening_position(mode, discs, random.below(lineup.turns))};
  situation.position.play_to_middle = random.chance(0.95);
  situation.hands.fill(random_hand(random));
  if (random.chance(0.4)) {
    for (Hand& hand : situation.hands) hand = random_hand(random);
  }
  return situation;
}

Example example_of(const Position& position, const PerPlayer<Hand>& hands, const Forecast& target) {
  PerPlayer<Shakiness> shakiness{};
  std::ranges::transform(hands, shakiness.begin(), shakiness_of);
  const Scores points = round_points(position);
  const Features features = features_of(position, points, shakiness);
  Example example{.features = {features.begin(), features.end()}};
  const std::size_t sides = position.lineup().sides;
  for (Side side = 0; side < sides; ++side) {
    const Side relative = relative_side(side, position.side(), sides);
    example.target[relative] = static_cast<float>(target.win[side]);
    example.target[Network::kPointsOutput + relative] =
        static_cast<float>(target.points[side] - points[side]) / Network::kPointsPerUnit;
  }
  example.target[Network::kTieOutput] = static_cast<float>(target.tie);
  return example;
}

std::vector<Example> play_round(const SelfPlay& plan, const Network& network, Random random) {
  Situation situation = random_opening(plan.mode, random);
  const Evaluator evaluator(situation, network);
  Position& position = situation.position;
  std::vector<Step> steps;
  while (!position.round_over()) {
    const FreeArc arc(position);
    if (arc.blocked()) return {};
    const Decision decision =
        search(situation, {.simulations = plan.simulations}, network, random.next());
    // Now and then a careless shot, so that the network also meets positions that good play avoids.
    const bool followed = random.chance(0.93);
    steps.push_back(
        {position, evaluator.forecast(position), decision.ranked.front().forecast, followed});
    const Hand hand = followed ? situation.hand() : Hand{.angle = 3, .speed = 0.3};
    const Shot shot = executed_shot(decision.ranked.front().shot, hand, draw_slip(random), arc);
    position = rule(position, predict(position.discs, shot, situation.material)).next;
  }

  // A target is the searched mean plus the corrections found later. The luck of each shot cancels
  // out of it, so it is far less noisy than the round's result.
  std::vector<Example> examples;
  Forecast correction;
  std::ranges::reverse(steps);
  for (Step& step : steps) {
    Forecast target = step.searched;
    if (step.followed) target.add(correction, plan.carry);
    correction = target;
    correction.add(step.before, -1);
    examples.push_back(example_of(step.position, situation.hands, target));
    if (plan.mode != Mode::singles) continue;
    for (Disc& disc : step.position.discs) disc.at.x = -disc.at.x;
    examples.push_back(example_of(step.position, situation.hands, target));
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
