#pragma once

#include "src/coach/advisor.hpp"
#include "src/coach/exercise.hpp"
#include "src/coach/review.hpp"
#include "src/store/profile.hpp"

namespace crokinole {

// The one account of a reviewed shot, which the review and a second try both give.

/// A shot's review, and its best shot explained.
struct ExplainedReview {
  static constexpr std::size_t kMembers = 2;
  ShotReview review;
  Suggestion best;
};
ExplainedReview explained_review(const ShotToReview& shot, const std::stop_token& stop = {});

/// "Ann's chance of the round".
std::string chance_title(const GameSetup& setup, Side side);
/// "A mistake".
std::string grade_title(const ShotReview& review);
/// Its figures, from the shooter's side.
std::string review_words(const Game& game, const ShotReview& review);
/// What the choice cost, from the figures as those words round them: "-12%", or "-9 points".
std::string cost_words(const ShotReview& review);

/// The shot again, for `person`, the player at this device. It measures their hand only if the shot
/// was their own.
Exercise second_try(const Game& game, const ExplainedReview& explained, const Profile& person);

}  // namespace crokinole
