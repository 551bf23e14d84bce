#pragma once

#include <string_view>

#include "src/ui/canvas.hpp"

namespace crokinole {

/// Draws anyone in a circle: a rival's face, a level's pips, or with no `bot` a person's outline.
void draw_badge(const Canvas& canvas, Vec2 centre, Units radius, std::string_view bot);

}  // namespace crokinole
