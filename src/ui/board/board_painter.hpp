#pragma once

#include "src/ui/canvas.hpp"

namespace crokinole {

/// Draws the board and its discs, in the finish and the paints that are set.
class BoardPainter {
 public:
  BoardPainter(const Canvas& canvas, Finish finish) : canvas_(canvas), finish_(finish) {}

  /// For all that is drawn from now on.
  void set_paints(const Paints& paints) { paints_ = paints; }
  [[nodiscard]] Paint paint_of(Side side) const { return paints_[side]; }

  /// Fills the window with the cloth and the empty board. It must be a frame's first drawing.
  void backdrop(const Camera& camera) const {
    canvas_.graphics().backdrop(canvas_, camera, finish_);
  }
  /// A small picture of the whole empty board, or of its middle, `span` wide. Returns its camera.
  [[nodiscard]] Camera picture(Rect rect, Millimetres span) const;
  /// The same as `picture`, of the whole board in another finish.
  void picture_in(Finish finish, Rect rect) const;
  /// What each ring is worth, written on the wood, if the board is large enough to read it.
  void ring_values(const Camera& camera) const;
  /// The pegs and the discs, with their shadows.
  void pieces(const Camera& camera, const DiscSprites& discs) const {
    canvas_.graphics().pieces(canvas_, camera, discs, paints_);
  }
  /// A disc anywhere on the canvas.
  void disc_icon(Vec2 centre, Units radius, Side side) const;

 private:
  const Canvas& canvas_;
  Finish finish_;
  Paints paints_ = kUsualPaints;
};

}  // namespace crokinole
