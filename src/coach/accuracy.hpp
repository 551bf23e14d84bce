#pragma once

#include <span>

#include "src/coach/review.hpp"

namespace crokinole {

/// How one shot stands out, if it does.
enum class Grade : std::uint8_t { ordinary, fine, miss, mistake };
Grade grade_of(const ShotReview& shot);

/// In points: how much less a lead the shooter in `position` can expect with `to` than with `from`.
double margin_lost(const Position& position, const Forecast& from, const Forecast& to);

/// Each from 0 to 1.
struct Accuracy {
  /// How little the intended shots gave away, beside the best ones.
  double choice = 1;
  /// How little the results gave away, beside those of the same shots with no error. A flick has no
  /// intention apart from its stroke, so a player who only flicks has none.
  std::optional<double> execution;
  int shots = 0;
};

Accuracy accuracy_of(const Game& game, std::span<const ShotReview> review, Player player);

}  // namespace crokinole
