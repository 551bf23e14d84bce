#pragma once

#include "src/ui/canvas.hpp"

namespace crokinole {

// Each is gold if it has been won, and otherwise a shadow.

void draw_star(const Canvas& canvas, Vec2 centre, Units radius, bool won);
void draw_cup(const Canvas& canvas, Vec2 centre, Units radius, bool won);

}  // namespace crokinole
