#pragma once

#include "src/scene/board_scene.hpp"
#include "src/scene/camera.hpp"
#include "src/ui/canvas.hpp"

namespace crokinole {

/// A magnified look at the scene's disc that rests close to a line, with the verdict.
void draw_line_call(const Canvas& canvas, const Camera& camera, const BoardScene& scene,
                    Colour paint);

}  // namespace crokinole
