#pragma once

#include <string_view>
#include "rules/mode.hpp"
#include "src/scene/rect.hpp"
#include "src/scene/theme.hpp"

struct ImFont;

namespace crokinole {

/// The font's line is this many times its size.
inline constexpr double kLineHeightInEms = 1.21;

/// How far down that line the letters stand, as a share of it.
inline constexpr double kBaseline = 0.8;

/// The height of a line of this type, without leading. However small `type_scale` is, the size of
/// the font stays above 12.
Units type_height(Type type, double type_scale, double enlargement = 1);

/// Has Dear ImGui rasterise each type for the window's present scale, so that it stays sharp. Call
/// it between frames. Returns whether it has replaced the fonts of an earlier scale.
bool prepare_fonts(double pixels_per_unit, double type_scale, double enlargement);
ImFont& font_of(Type type);

/// A stretch of a line whose letters a font either all has, or all lacks.
struct TextRun {
  std::string_view text;
  bool in_font = true;
};
/// The first of `text`, which must not be empty. Spaces between lacking letters go with those, so
/// that the words of a script that runs from the right stay in their order.
TextRun first_run(std::string_view text, Type type);

}  // namespace crokinole
