#pragma once

#include "src/play/aiming/aim.hpp"
#include "src/scene/camera.hpp"
#include "src/scene/input.hpp"

namespace crokinole {

/// Aims by keyboard and gamepad. Left and right are as the player sees them on the screen. With
/// `own_pad`, the other gamepads are ignored. True if the player shoots.
bool aim_with_buttons(const Input& input, std::optional<std::size_t> own_pad, const Camera& camera,
                      Seconds elapsed, Aim& aim);

}  // namespace crokinole
