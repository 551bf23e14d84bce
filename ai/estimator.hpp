#pragma once

#include "ai/candidate.hpp"
#include "ai/situation.hpp"
#include "physics/outcome.hpp"

namespace crokinole {

/// Where a shot leaves the shooter and its target, in closed form, ignoring further collisions.
struct Estimate {
  DiscOutcome shooter;
  std::optional<DiscOutcome> target;
  /// The cosine of the cut: 1 for a square hit or no hit, 0 for a graze.
  double fullness = 1;
};

Estimate estimate_rest(const Candidate& candidate, const Situation& situation);

}  // namespace crokinole
