#pragma once

#include "rules/mode.hpp"
#include "src/scene/rect.hpp"
#include "src/scene/theme.hpp"

struct ImFont;

namespace crokinole {

/// The font's line is this many times its size.
inline constexpr double kLineHeightInEms = 1.21;

/// The height of a line of this type, without leading. However small `type_scale` is, the size of
/// the font stays above 12.
Units type_height(Type type, double type_scale);

/// Has Dear ImGui rasterise each type for the window's present scale, so that it stays sharp. Call
/// it between frames. Returns whether it has replaced the fonts of an earlier scale.
bool prepare_fonts(double pixels_per_unit, double type_scale);
ImFont& font_of(Type type);

}  // namespace crokinole
