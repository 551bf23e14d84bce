#pragma once

#include "ai/candidate.hpp"

namespace crokinole {

/// How much room the shooter has on its way from start to end: its least gap to a peg, or to a
/// disc other than its target. Negative if it would hit one.
Millimetres lane_clearance(const Candidate& candidate, const Discs& discs);

inline bool obstructed(const Candidate& candidate, const Discs& discs) {
  return lane_clearance(candidate, discs) < 0;
}

}  // namespace crokinole
