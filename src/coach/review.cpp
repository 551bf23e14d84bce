#include "src/coach/review.hpp"

#include "src/bots/situations.hpp"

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

ShotToReview shot_to_review(const Game& game, NodeId node) {
  const Turn& turn = game.tree.turn(node);
  return {node, situation_of_turn(game, node), turn.intended, turn.ruling.next,
          Random::derive(game.setup.seed, node, Purpose::odds)};
}

ShotReview review_shot(const ShotToReview& shot, const std::stop_token& stop, double effort) {
  const Situation& situation = shot.situation;
  const Network& network = fitted_network(situation.position.mode);
  const Appraisal intended = judge_shot(situation, shot.intended, kTrials, kSeed);
  ShotReview review{.node = shot.node,
                    .best = intended,
                    .intended_value = intended.value,
                    .intended = intended.forecast};
  if (!FreeArc(situation.position).full()) {
    const Decision decision =
        search(situation, {.simulations = static_cast<int>(effort * Thinking().simulations)},
               network, shot.seed, stop);
    const Appraisal found = judge_shot(situation, decision.ranked.front().shot, kTrials, kSeed);
    if (found.value > intended.value) review.best = found;
  }

  review.result = Evaluator(situation, network).forecast(shot.left);
  review.result_value = review.result.share(situation.position.side());
  review.exact = Judge(situation, Outlook::winning, network).try_exactly(shot.intended).forecast;
  return review;
}

}  // namespace crokinole
