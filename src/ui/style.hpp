#pragma once

#include "src/ui/canvas.hpp"

namespace crokinole {

// The sizes and the plain pieces that every screen is made of.

inline constexpr Units kRounding = 10;
inline constexpr Units kRowHeight = kLeastTarget;
inline constexpr Units kGap = 8;
inline constexpr Vec2 kCardPadding{16, 13};

/// The part of a button that its label may fill.
inline Rect label_room(Rect button) {
  return button.inset(button.w < 80 ? 1 : 6, 0);
}

/// Drops the parts of a prompt, which "  ·  " divides, from its start until the rest `fits`. The
/// last part says how to shoot, and so is the last to go.
std::string_view last_parts_that(std::string_view prompt,
                                 const std::function<bool(std::string_view)>& fits);

/// Draws a card, and returns its inside.
Rect draw_card(const Canvas& canvas, Rect rect, bool highlighted = false);
void draw_caption(const Canvas& canvas, Rect rect, std::string_view caption, Colour colour = kQuiet,
                  Align align = Align::left);
void draw_bar(const Canvas& canvas, Rect rect, double share, Colour colour,
              Colour track = kControl);
/// A line through `values`, each from 0 to 1, spread evenly across the rectangle.
void draw_graph(const Canvas& canvas, Rect rect, std::span<const double> values, Colour colour);

}  // namespace crokinole
