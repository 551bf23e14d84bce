#pragma once

#include "src/ui/canvas.hpp"

namespace crokinole {

enum class Mood : std::uint8_t { calm, thinking, pleased, put_out };

/// Draws a rival's face in a circle. Returns false, and draws nothing, for any other name.
bool draw_rival_face(const Canvas& canvas, Vec2 centre, Units radius, std::string_view name,
                     Mood mood = Mood::calm);

}  // namespace crokinole
