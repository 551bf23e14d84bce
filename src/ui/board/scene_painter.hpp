#pragma once

#include "src/scene/board_scene.hpp"
#include "src/ui/board/board_painter.hpp"

namespace crokinole {

/// Where a page lets a scene go.
struct SceneRoom {
  /// For a board that is larger than its room: the discs and marks stay within this.
  std::optional<Rect> clip;
  std::optional<Rect> banner;
};

/// Draws a scene on a board that is already there.
void paint_scene(const Canvas& canvas, const BoardPainter& painter, const Camera& camera,
                 const BoardScene& scene, const SceneRoom& room = {});

}  // namespace crokinole
