#pragma once

#include <optional>

#include "src/render/board_view.hpp"
#include "src/render/canvas.hpp"
#include "src/render/disc_sprite.hpp"
#include "src/render/shaded_texture.hpp"

namespace crokinole {

/// Draws the board and its discs. The wood is shaded once for each size and place of the board.
class BoardPainter {
 public:
  explicit BoardPainter(const Canvas& canvas);

  /// Fills the window with the ground and the empty board. It must be a frame's first drawing.
  void backdrop(const BoardView& view);

  /// A small picture of the part of the board round `focus`, `span` wide. Returns its view.
  BoardView picture(Rect rect, Vec2 focus, Millimetres span, const DiscSprites& discs);

  /// The pegs and the discs, with their shadows.
  void pieces(const BoardView& view, DiscSprites discs) const;

  /// A disc anywhere on the canvas.
  void disc_icon(Vec2 centre, Units radius, Side side, double opacity = 1) const;

 private:
  void quadrant_lines(const BoardView& view) const;
  void disc(const BoardView& view, const DiscSprite& disc) const;
  void sprite(std::size_t index, Vec2 centre, Units radius, Colour tint, Vec2 tilt = {0, 0}) const;

  const Canvas& canvas_;
  ShadedTexture sprites_{"sprites.frag"};
  ShadedTexture backdrop_{"board.frag"};
  std::optional<ShadedTexture> picture_;

  /// What the backdrop was last shaded for, in pixels.
  struct Placing {
    PixelSize size;
    Vec2 centre{0, 0};
    double per_mm = 0;

    bool operator==(const Placing&) const = default;
  };
  static void shade_board(ShadedTexture& texture, const Placing& placing);
  Placing placing_;
};

}  // namespace crokinole
