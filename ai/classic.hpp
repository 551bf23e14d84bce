#pragma once

#include "ai/decision.hpp"
#include "ai/situation.hpp"

namespace crokinole {

/// The plain one-ply minimax strategist: sample, drop obstructed paths, estimate the rest
/// positions, value them, pick the best. The arc must not be blocked.
Decision choose_classic(const Situation& situation, int samples, Seed seed);

}  // namespace crokinole
