#pragma once

#include <stop_token>

#include "ai/decision.hpp"
#include "ai/situation.hpp"
#include "game/game.hpp"

namespace crokinole {

/// A choice that costs less than this is as good as the best, within the noise of the trials.
inline constexpr double kSlightLoss = 0.02;

/// One shot, judged from its shooter's side. Values are their chance of winning the round.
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
  /// The lead in points that the round is expected to end with.
  struct Margins {
    double best = 0;
    double intended = 0;
    double result = 0;
  };
  /// Where the round is as good as decided, so that the chances alone would tell no shot apart.
  std::optional<Margins> margins;

  [[nodiscard]] double choice_loss() const { return std::max(0.0, best.value - intended_value); }
  [[nodiscard]] double execution() const { return result_value - intended_value; }
  /// The same two for grading: with margins, a point counts as it would in an even round.
  [[nodiscard]] double choice_cost() const;
  [[nodiscard]] double execution_gain() const;
};

using Review = std::vector<ShotReview>;

/// The situation that a turn was played in, with its own hand and table, for the round alone.
Situation situation_of_turn(const Game& game, NodeId node);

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
/// Another choice in the situation of a shot that has been reviewed, beside the same best shot.
ShotReview review_instead(const ShotReview& review, const Situation& situation, const Shot& choice);
inline ShotReview review_shot(const Game& game, NodeId node) {
  return review_shot(shot_to_review(game, node));
}

}  // namespace crokinole
