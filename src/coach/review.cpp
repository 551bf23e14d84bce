#include "src/coach/review.hpp"

#include "src/coach/situations.hpp"

namespace crokinole {

namespace {

constexpr int kTrials = 2000;
constexpr Seed kSeed = 1;

}  // namespace

Situation situation_of_turn(const Game& game, NodeId node) {
  Situation situation = situation_at(game, game.tree.parent(node));
  situation.hands[situation.position.player()] = game.tree.turn(node).hand;
  situation.material = game.tree.turn(node).material;
  // With no set length, only the round is at stake; the stage still tells a shoot-out.
  situation.game->format.rounds = situation.game->format.target = 0;
  return situation;
}

Probability reviewed_value(const Situation& situation, const Shot& shot) {
  return judge_shot(situation, shot, kTrials, kSeed).value;
}

std::vector<NodeId> shots_to_review(const Game& game) {
  std::vector<NodeId> line = game.tree.line_to(game.tree.end_of_line(game.cursor));
  std::erase_if(line, [&](NodeId node) { return game.tree.turn(node).forfeited(); });
  return line;
}

ShotReview review_shot(const Game& game, NodeId node, const std::stop_token& stop) {
  Situation situation = situation_of_turn(game, node);
  const Turn& turn = game.tree.turn(node);
  const Network& network = fitted_network(situation.position.mode);
  const Appraisal intended = judge_shot(situation, turn.intended, kTrials, kSeed);
  ShotReview review{.node = node, .best = intended, .intended_value = intended.value};
  if (!FreeArc(situation.position).blocked()) {
    const Decision decision =
        search(situation, {}, network, Random::derive(game.setup.seed, node, Purpose::odds), stop);
    const Appraisal found = judge_shot(situation, decision.ranked.front().shot, kTrials, kSeed);
    if (found.value > intended.value) review.best = found;
  }

  const Forecast result = Evaluator(situation, network).forecast(turn.ruling.next);
  review.result_value = result.share(situation.position.side());
  situation.game->format = game.setup.format;
  for (Side side = 0; side < game.setup.format.sides(); ++side) {
    review.game_chances[side] =
        Stakes(situation, side).chance(result, turn.ruling.next.round_over());
  }
  return review;
}

}  // namespace crokinole
