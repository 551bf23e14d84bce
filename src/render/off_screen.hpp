#pragma once

#include "src/render/gui.hpp"
#include "src/scene/board_scene.hpp"
#include "src/settings/table_look.hpp"

namespace crokinole {

/// Makes a PNG of a scene. It needs no display, and no SDL.
/// Throws InputError if there is no OpenGL 3.3.
std::string draw_off_screen(PixelSize size, const BoardScene& scene, View view);

}  // namespace crokinole
