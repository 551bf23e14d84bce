#pragma once

#include "ai/sampler.hpp"

namespace crokinole {

/// The shots that a search will look at.
struct Proposal {
  std::vector<Candidate> candidates;
  /// Straight shots that were dropped for a peg or a disc in the way.
  std::vector<Candidate> obstructed;
};

/// The start of a thinker's open 20, if it keeps a spot, has nothing to hit, and the lane is clear.
std::optional<Vec2> open_spot(const Situation& situation, const Thinking& thinking,
                              const FreeArc& arc);

/// About `count` shots: straight ones, and the thinker's share of crafted ones.
Proposal propose(const Situation& situation, const Thinking& thinking, const FreeArc& arc,
                 int count, Random& random);

}  // namespace crokinole
