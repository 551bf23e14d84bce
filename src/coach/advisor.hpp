#pragma once

#include <stop_token>

#include "ai/situation.hpp"
#include "src/coach/suggestion.hpp"

namespace crokinole {

using Advice = std::vector<Suggestion>;

/// The best shot for the shooter's own hand, and then the best of up to three other plans. `effort`
/// multiplies the budget of every search. The board must not be full.
Advice advise(const Situation& situation, Seed seed, const std::stop_token& stop = {},
              double effort = 1);

Suggestion explain(const Situation& situation, const Shot& shot, Seed seed);

}  // namespace crokinole
