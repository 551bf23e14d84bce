#pragma once

#include <stop_token>

#include "ai/decision.hpp"
#include "ai/situation.hpp"
#include "game/game.hpp"

namespace crokinole {

/// A choice that costs less than this is as good as the best, within the noise of the trials.
inline constexpr double kSlightLoss = 0.02;

/// One shot, judged. Values are the shooter's chance of winning the round.
struct ShotReview {
  NodeId node = kRoot;
  Appraisal best;
  Probability intended_value = 0;
  Probability result_value = 0;
  /// For every side: with the intended shot, with the same and no error at all, and after the one
  /// that came off.
  Forecast intended;
  Forecast exact;
  Forecast result;

  [[nodiscard]] double choice_loss() const { return best.value - intended_value; }
  [[nodiscard]] double execution() const { return result_value - intended_value; }
};

using Review = std::vector<ShotReview>;

/// The situation that a turn was played in, with its own hand and table, for the round alone.
Situation situation_of_turn(const Game& game, NodeId node);

/// A shot's value in a review. Every shot in a situation gets the same draws.
Probability reviewed_value(const Situation& situation, const Shot& shot);

/// The shots, forfeits aside, of the line through the game's cursor.
std::vector<NodeId> shots_to_review(const Game& game);

/// All that the review of one turn needs of its game.
struct ShotToReview {
  NodeId node = kRoot;
  Situation situation;

  Shot intended;
  Position left;
  Seed seed = 0;
};
ShotToReview shot_to_review(const Game& game, NodeId node);

/// `effort` multiplies the search's budget.
ShotReview review_shot(const ShotToReview& shot, const std::stop_token& stop = {},
                       double effort = 1);
inline ShotReview review_shot(const Game& game, NodeId node) {
  return review_shot(shot_to_review(game, node));
}

}  // namespace crokinole
