#pragma once

#include <string>

#include "ai/decision.hpp"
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

/// What follows from a hint's picture.
struct Sequel {
  enum class Kind : std::uint8_t { round_ends, no_reply, open_twenty, hit };
  Kind kind = Kind::no_reply;
  /// Of the round, if it ends.
  Probability win = 0;
  /// Of the next player's best shot, if they have one.
  Odds reply;
};

/// A shot, with all that is said and shown of it, from one set of trials. It holds no words, as it
/// is made by a job.
struct Suggestion {
  Appraisal appraisal;
  Plan plan = Plan::give_up;
  Likely likely;
  struct Chances {
    PerPlan<Probability> results{};
    /// That the shooter ends out of the next player's sight, with a shot still to come.
    Probability hides = 0;
  } chances;
  Sequel next;

  /// For the player whose shot it is, and for anyone else.
  [[nodiscard]] std::string title() const;
  [[nodiscard]] std::string title_for_others() const;
  /// What most often happens, and then the chance of anything better.
  [[nodiscard]] std::string reason_words() const;
  /// What the next player can do from the picture, or how the round ends.
  [[nodiscard]] std::string sequel_words() const;
  [[nodiscard]] std::string words() const { return reason_words() + " " + sequel_words(); }
};

}  // namespace crokinole
