#pragma once

#include "src/render/board_painter.hpp"
#include "src/ui/widgets.hpp"

namespace crokinole {

/// What a panel draws with.
struct Ui {
  const Canvas& canvas;
  BoardPainter& painter;
  Widgets& widgets;
};

using Look = Widgets::Look;

inline constexpr Units kRounding = 10;
inline constexpr Units kRowHeight = 44;
inline constexpr Units kGap = 8;
inline constexpr Units kMargin = 24;

inline Rect next_row(Rect& area) {
  return area.cut_top(kRowHeight, kGap);
}
inline Look enabled_if(bool enabled, Look look = Look::plain) {
  return enabled ? look : Look::disabled;
}

/// Draws a card, and returns its inside.
Rect draw_card(const Canvas& canvas, Rect rect, bool highlighted = false);

/// Takes a card with a caption and a paragraph from the top of `area`.
void draw_note(const Canvas& canvas, Rect& area, std::string_view caption, std::string_view text,
               Colour caption_colour = kQuiet);

void draw_caption(const Canvas& canvas, Rect rect, std::string_view caption,
                  Colour colour = kQuiet);
void draw_bar(const Canvas& canvas, Rect rect, double share, Colour colour,
              Colour track = kControl);

/// A title with a quiet line under it, from the top of `area`.
void draw_heading(const Canvas& canvas, Rect& area, std::string_view title,
                  std::string_view subtitle);

/// Dims the window, draws a panel with a title in the middle, and returns the room inside it.
Rect draw_dialog(const Canvas& canvas, Units width, Units height, std::string_view title);

/// A line through `values`, each from 0 to 1, spread evenly across the rectangle.
void draw_graph(const Canvas& canvas, Rect rect, std::span<const double> values, Colour colour);

/// Gives Dear ImGui's own controls the game's theme.
void apply_imgui_theme(const Canvas& canvas);

}  // namespace crokinole
