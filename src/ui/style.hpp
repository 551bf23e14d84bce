#pragma once

#include "src/ui/graphics/canvas.hpp"

namespace crokinole {

// The sizes and the plain pieces that every screen is made of.

inline constexpr Units kRounding = 10;
inline constexpr Units kRowHeight = kLeastTarget;
inline constexpr Units kGap = 8;
inline constexpr Vec2 kCardPadding{16, 13};

/// Draws a card, and returns its inside.
Rect draw_card(const Canvas& canvas, Rect rect, bool highlighted = false);
void draw_caption(const Canvas& canvas, Rect rect, std::string_view caption, Colour colour = kQuiet,
                  Align align = Align::left);
void draw_bar(const Canvas& canvas, Rect rect, double share, Colour colour,
              Colour track = kControl);
/// A line through `values`, each from 0 to 1, spread evenly across the rectangle.
void draw_graph(const Canvas& canvas, Rect rect, std::span<const double> values, Colour colour);

}  // namespace crokinole
