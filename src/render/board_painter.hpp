#pragma once

#include <optional>

#include "src/render/canvas.hpp"
#include "src/render/shaded_texture.hpp"
#include "src/scene/camera.hpp"
#include "src/scene/disc_sprite.hpp"

namespace crokinole {

/// Draws the board and its discs. The wood is shaded once for each size and place of the board.
class BoardPainter {
 public:
  explicit BoardPainter(const Canvas& canvas);

  /// Off for frames that will not be shown, which need no backdrop.
  void set_painting(bool painting) { painting_ = painting; }
  [[nodiscard]] bool painting() const { return painting_; }

  /// Fills the window with the ground and the empty board. It must be a frame's first drawing.
  void backdrop(const Camera& camera);

  /// A small picture of the whole empty board, or of its middle, `span` wide. Returns its camera.
  Camera picture(Rect rect, Millimetres span);

  /// What each ring is worth, written on the wood, if the board is large enough to read it.
  void ring_values(const Camera& camera) const;
  /// The pegs and the discs, with their shadows.
  void pieces(const Camera& camera, DiscSprites discs) const;

  /// A disc anywhere on the canvas.
  void disc_icon(Vec2 centre, Units radius, Side side, double opacity = 1) const;

 private:
  void quadrant_lines(const Camera& camera) const;
  void disc(const Camera& camera, const DiscSprite& disc) const;
  void sprite(std::size_t index, Vec2 centre, Units radius, Colour tint, Vec2 tilt = {0, 0},
              Vec2 right = {1, 0}) const;

  const Canvas& canvas_;
  bool painting_ = true;
  ShadedTexture sprites_{fragment_shader("sprites.frag")};
  ShadedTexture backdrop_{fragment_shader("board.frag")};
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
