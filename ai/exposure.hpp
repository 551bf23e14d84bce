#pragma once

#include "rules/position.hpp"

namespace crokinole {

/// A place as a seat sees it: turned so that the seat is in the south.
glm::vec2 seen_from(Seat seat, Vec2 at);

/// How much of the south arc has a lane to disc `target`, past the pegs and the other discs:
/// 0 for a hidden disc, 1 for one in the open. A lane that allows only a thin hit counts in part.
float exposure(const PerDisc<glm::vec2>& discs, DiscIndex target);

/// The same for a disc in a position, from any seat.
float exposure(const Discs& discs, DiscIndex target, Seat seat);

}  // namespace crokinole
