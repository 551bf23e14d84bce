#pragma once

#include "src/render/canvas.hpp"
#include "src/scene/camera.hpp"

namespace crokinole {

/// A magnified look at a disc that rests close to a line, with the verdict.
void draw_line_call(const Canvas& canvas, const Camera& camera, const Disc& disc);

}  // namespace crokinole
