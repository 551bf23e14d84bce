#pragma once

#include "ai/situation.hpp"
#include "physics/random.hpp"

namespace crokinole {

/// A round for the evaluator to learn from, before its first shot.
struct Sparring {
  Situation situation;
  PerPlayer<Thinking> thinkers;
};

/// Any table and players, but mostly the named boards and strong play, where the finer judgements
/// matter. No thinker has a budget above `most_simulations`, though the situation may say so:
/// a network that had seen only small budgets would misjudge every position for a large one.
/// For `matches`, see SelfPlay.
Sparring random_sparring(Mode mode, int most_simulations, bool matches, Random& random);

}  // namespace crokinole
