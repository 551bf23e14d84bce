#pragma once

#include "ai/situation.hpp"
#include "physics/outcome.hpp"

namespace crokinole {

/// What a shot cost to predict. Every event looks at each pair of moving discs, and more discs make
/// more events, so it is about the cube of the number that moved.
double effort_of(const Outcome& outcome);

/// The part of its budget that a search can afford: all of it, unless discs are packed so tightly
/// that a typical shot moves over ten. The arc must not be blocked.
double affordable_share(const Situation& situation);

}  // namespace crokinole
