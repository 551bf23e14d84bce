#pragma once

#include <optional>

#include "physics/shot.hpp"
#include "src/scene/disc_sprite.hpp"

namespace crokinole {

/// Where a round gauge of this radius is near the aim, yet hides no disc, no peg, and neither the
/// hole nor the line. It stays at `earlier` while that is still clear.
Vec2 place_for_gauge(const DiscSprites& discs, const Shot& aim, Millimetres radius,
                     std::optional<Vec2> earlier);

}  // namespace crokinole
