#pragma once

#include "ai/sampler.hpp"

namespace crokinole {

/// `count` shots with a second thought in them: ricochets at the hole, doubles, combinations, peg
/// caroms, raises and quiet shots. Random end points would seldom find these, and the filter of
/// obstructed paths would never allow some.
std::vector<Candidate> crafted_shots(const Situation& situation, const Starts& starts, int count,
                                     Random& random);

}  // namespace crokinole
