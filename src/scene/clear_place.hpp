#pragma once

#include <functional>
#include <optional>

#include "src/scene/camera.hpp"
#include "src/scene/disc_sprite.hpp"

namespace crokinole {

/// The boxes on the canvas of every disc in play, and of the hole.
std::vector<Rect> boxes_in_play(const Camera& camera, const DiscSprites& discs);

/// The middle of a box of this size in the camera's room, as near `wanted` as `clear` allows. Where
/// it allows nothing, the room's nearest corner.
Vec2 nearest_clear_place(const Camera& camera, Vec2 size, Vec2 wanted,
                         const std::function<bool(Vec2)>& clear);

}  // namespace crokinole
