#pragma once

#include <stop_token>

#include "ai/situation.hpp"
#include "src/coach/suggestion.hpp"

namespace crokinole {

/// The budget of the coach's search for the best shot. Someone is waiting for it, and the
/// champion's finds shots that are better by only a tenth of a point.
inline constexpr int kCoachSimulations = 28000;

using Advice = std::vector<Suggestion>;

/// The best shot for the shooter's own hand, and then the best of up to three other plans. `effort`
/// multiplies the budget of every search. The board must not be full.
Advice advise(const Situation& situation, Seed seed, const std::stop_token& stop = {},
              double effort = 1);

Suggestion explain(const Situation& situation, const Shot& shot, Seed seed);

}  // namespace crokinole
