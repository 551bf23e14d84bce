#pragma once

#include "src/scene/board_scene.hpp"
#include "src/ui/board/board_painter.hpp"

namespace crokinole {

/// Draws a scene's labels, each where it hides no disc in play and no earlier label. A banner goes
/// in `banner_room` if there is one, and else beyond the far side of the outer line.
void paint_labels(const Canvas& canvas, const BoardPainter& painter, const Camera& camera,
                  const BoardScene& scene, const std::optional<Rect>& banner_room);

}  // namespace crokinole
