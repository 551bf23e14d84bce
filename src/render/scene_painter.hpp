#pragma once

#include "src/render/board_painter.hpp"
#include "src/scene/board_scene.hpp"

namespace crokinole {

/// Draws a scene on a board that is already there.
void paint_scene(const Canvas& canvas, const BoardPainter& painter, const Camera& camera,
                 const BoardScene& scene);

}  // namespace crokinole
