#include "src/coach/review.hpp"

#include "src/coach/advisor.hpp"
#include "src/coach/spread.hpp"
#include "src/room/situations.hpp"

namespace crokinole {

namespace {

/// Sets the choice, and whether it is judged by margins. `review` has its best shot and its result.
ShotReview with_choice(ShotReview review, const Position& position, const Appraisal& choice) {
  /// A chance that is nearer than this to 0 or 1 leaves too little room for a mistake to show.
  constexpr Probability kDecided = 0.1;
  review.intended = choice.forecast;
  review.intended_value = choice.value;
  const auto lead = [&](const Forecast& forecast) {
    return forecast.lead(position.side(), position.lineup().sides);
  };
  const ShotReview::Margins margins{lead(review.best.forecast), lead(review.intended),
                                    lead(review.result)};
  const bool decided = review.best.value < kDecided || choice.value > 1 - kDecided;
  // The best shot may give up points to be surer of the round.
  review.margins =
      decided && margins.best >= margins.intended ? std::optional(margins) : std::nullopt;
  return review;
}

}  // namespace

double ShotReview::choice_cost() const {
  if (!margins) return choice_loss();
  return std::max(choice_loss(), merit_of(margins->best - margins->intended, Outlook::winning));
}

double ShotReview::execution_gain() const {
  if (!margins) return execution();
  const double by_margin = merit_of(margins->result - margins->intended, Outlook::winning);
  return std::abs(by_margin) > std::abs(execution()) ? by_margin : execution();
}

Situation situation_of_turn(const Game& game, NodeId node) {
  Situation situation = situation_at(game, game.tree.parent(node));
  situation.hands[situation.position.player()] = game.tree.turn(node).hand;
  situation.material = game.tree.turn(node).material;
  // With no set length, only the round is at stake; the stage still tells a shoot-out.
  situation.game->format.rounds = situation.game->format.target = 0;
  return situation;
}

std::vector<NodeId> shots_to_review(const Game& game) {
  std::vector<NodeId> line = game.tree.line_to(game.tree.end_of_line(game.cursor));
  std::erase_if(line, [&](NodeId node) { return !game.tree.turn(node).was_shot(); });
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
  // A hint's trials, so that the figures agree with what is said and shown of the best shot.
  const Spread intended = spread_of(situation, shot.intended);
  ShotReview review{.node = shot.node, .best = intended.appraisal};
  if (!FreeArc(situation.position).full()) {
    const Decision decision =
        search(situation, {.simulations = static_cast<int>(effort * kCoachSimulations)}, network,
               shot.seed, stop);
    const Spread found = spread_of(situation, decision.ranked.front().shot);
    if (found.merit > intended.merit) review.best = found.appraisal;
  }

  review.result = Evaluator(situation, network).forecast(shot.left);
  review.result_value = review.result.share(situation.position.side());
  review.exact = Judge(situation, Outlook::winning, network).try_exactly(shot.intended).forecast;
  return with_choice(review, situation.position, intended.appraisal);
}

ShotReview review_instead(const ShotReview& review, const Situation& situation,
                          const Shot& choice) {
  return with_choice(review, situation.position, spread_of(situation, choice).appraisal);
}

}  // namespace crokinole
