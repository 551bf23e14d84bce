#pragma once

#include <functional>
#include <optional>

#include "physics/shot.hpp"
#include "src/scene/camera.hpp"
#include "src/scene/disc_sprite.hpp"

namespace crokinole {

/// The boxes on the canvas of every disc in play, and of the hole.
std::vector<Rect> boxes_in_play(const Camera& camera, const DiscSprites& discs);

/// The middle of a box of this size in the camera's room, as near `wanted` as `clear` allows. Where
/// it allows nothing, the room's nearest corner.
Vec2 nearest_clear_place(const Camera& camera, Vec2 size, Vec2 wanted,
                         const std::function<bool(Vec2)>& clear);

/// Where on the canvas a round gauge is near the aim, yet hides no disc, no peg, and neither the
/// hole nor the line. It stays at `earlier` while that is still clear.
Vec2 place_for_gauge(const Camera& camera, const DiscSprites& discs, const Shot& aim, Units radius,
                     std::optional<Vec2> earlier);

}  // namespace crokinole
