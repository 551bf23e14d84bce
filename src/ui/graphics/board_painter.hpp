#pragma once

#include "src/scene/quality.hpp"
#include "src/ui/graphics/board_model.hpp"
#include "src/ui/graphics/canvas.hpp"
#include "src/ui/graphics/piece_model.hpp"

namespace crokinole {

/// Draws the board and its discs. The empty board is drawn once for each place of the camera.
class BoardPainter {
 public:
  explicit BoardPainter(const Canvas& canvas);

  /// Off for frames that will not be shown, which need no backdrop.
  void set_painting(bool painting) { painting_ = painting; }
  [[nodiscard]] bool painting() const { return painting_; }
  [[nodiscard]] const Quality& quality() const { return quality_; }
  void set_finish(Finish finish) { finish_ = finish; }
  /// For all that is drawn from now on.
  void set_paints(const Paints& paints) { paints_ = paints; }
  [[nodiscard]] Paint paint_of(Side side) const { return paints_[side]; }

  /// Fills the window with the cloth and the empty board. It must be a frame's first drawing.
  void backdrop(const Camera& camera);
  /// Call once a frame is shown, with how long that took. Returns whether the board was drawn
  /// coarsely, and needs another frame.
  bool note_frame(Seconds time);

  /// A small picture of the whole empty board, or of its middle, `span` wide. Returns its camera.
  Camera picture(Rect rect, Millimetres span);

  /// What each ring is worth, written on the wood, if the board is large enough to read it.
  void ring_values(const Camera& camera) const;
  /// The pegs and the discs, with their shadows.
  void pieces(const Camera& camera, const DiscSprites& discs) const;

  /// A disc anywhere on the canvas.
  void disc_icon(Vec2 centre, Units radius, Side side) const;

 private:
  /// What a target was last painted with.
  struct Painted {
    Lens lens;
    Finish finish = Finish::maple;

    bool operator==(const Painted&) const = default;
  };

  const Canvas& canvas_;
  bool painting_ = true;
  Finish finish_ = Finish::maple;
  Paints paints_ = kUsualPaints;
  Quality quality_;
  BoardModel board_;
  PieceModel pieces_;
  Target icons_;
  Target backdrop_;
  Painted backdrop_painted_;
  Target picture_;
  std::optional<Finish> picture_finish_;
  /// Whether the camera moved in this frame, and in the one before.
  bool moved_ = false;
  bool moved_before_ = false;
};

}  // namespace crokinole
