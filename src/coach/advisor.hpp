#pragma once

#include <stop_token>

#include "ai/decision.hpp"
#include "ai/situation.hpp"
#include "src/coach/plan.hpp"

namespace crokinole {

/// The commonest way for a shot to turn out.
struct Likely {
  Plan result = Plan::give_up;
  Probability chance = 0;
  /// One of the trials that turned out so, as it left the hand. It is the hint's picture.
  Shot typical;
  /// The first disc that it meets is one of the shooter's own side.
  bool through_own = false;
};

/// A shot, with all that is said and shown of it, from one set of trials.
struct Suggestion {
  Appraisal appraisal;
  Plan plan = Plan::give_up;
  Likely likely;
  /// What most often happens, and then the chance of anything better.
  std::string reason;
  /// What the next player can do from the picture, or how the round ends.
  std::string sequel;

  /// `whose` is the shooter's word: "your" or "their".
  [[nodiscard]] std::string title(std::string_view whose = "your") const;
  [[nodiscard]] std::string words() const { return reason + " " + sequel; }
};

using Advice = std::vector<Suggestion>;

/// The best shot for the shooter's own hand, and then the best of up to three other plans. `effort`
/// multiplies the budget of every search. The board must not be full.
Advice advise(const Situation& situation, Seed seed, const std::stop_token& stop = {},
              double effort = 1);

Suggestion explain(const Situation& situation, const Shot& shot, Seed seed);

}  // namespace crokinole
