#include "src/coach/accuracy.hpp"

#include "game/score_card.hpp"

namespace crokinole {

Grade grade_of(const ShotReview& shot) {
  constexpr double kMistake = 0.06;
  constexpr double kSwing = 0.12;
  if (shot.choice_cost() >= kMistake) return Grade::mistake;
  if (shot.execution_gain() <= -kSwing) return Grade::miss;
  return shot.execution_gain() >= kSwing && shot.choice_cost() < kSlightLoss ? Grade::fine
                                                                             : Grade::ordinary;
}

double margin_lost(const Position& position, const Forecast& from, const Forecast& to) {
  const std::size_t sides = position.lineup().sides;
  return std::max(0.0, from.lead(position.side(), sides) - to.lead(position.side(), sides));
}

// Losses are in the points that the round is expected to end with. In a round that is all but
// decided no shot changes the chance of winning, which would flatter whoever is being beaten.
Accuracy accuracy_of(const Game& game, std::span<const ShotReview> review, Player player) {
  /// The mean loss for a shot at which each accuracy falls to about a third.
  constexpr double kChoiceScale = 3;
  constexpr double kExecutionScale = 12;
  double choice = 0;
  double execution = 0;
  int shots = 0;
  int executed = 0;
  for (const ShotReview& shot : review) {
    const Position& position = game.tree.before(shot.node).position;
    if (position.player() != player) continue;
    ++shots;
    choice += margin_lost(position, shot.best.forecast, shot.intended);
    if (!game.tree.turn(shot.node).has_intention()) continue;
    ++executed;
    execution += margin_lost(position, shot.exact, shot.result);
  }
  return {std::exp(-rate(choice, shots) / kChoiceScale),
          executed > 0 ? std::optional(std::exp(-execution / executed / kExecutionScale))
                       : std::nullopt,
          shots};
}

}  // namespace crokinole
