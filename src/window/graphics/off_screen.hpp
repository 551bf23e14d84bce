#pragma once

#include <memory>
#include "src/scene/board_scene.hpp"
#include "src/store/table_look.hpp"
#include "src/window/graphics/gui.hpp"

namespace crokinole {

/// Makes a PNG of a scene. It needs no display.
/// Throws InputError if there is no OpenGL 3.3.
std::string draw_off_screen(PixelSize size, const BoardScene& scene, View view);

/// Each system has its own. It is the current OpenGL context for as long as it is held.
std::shared_ptr<void> off_screen_context(PixelSize size);

}  // namespace crokinole
