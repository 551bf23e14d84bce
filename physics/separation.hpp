#pragma once

#include "physics/outcome.hpp"

namespace crokinole {

/// How far discs at rest may overlap, as rounding leaves them.
inline constexpr Millimetres kOverlapAllowed = 0.01 + 1e-9;

/// Discs that start at that limit can be pressed a hair past it by a shot. This eases them apart,
/// so that every outcome is a legal position. Returns how many passes over the discs it took.
int ease_apart(Outcome& outcome);

}  // namespace crokinole
