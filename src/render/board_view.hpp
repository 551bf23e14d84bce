#pragma once

#include "physics/board.hpp"
#include "src/render/rect.hpp"

namespace crokinole {

/// The outside of the rail.
inline constexpr Millimetres kBoardRadius = kSurfaceRadius + kDitchWidth + 16;

/// Where the board lies on the canvas.
struct BoardView {
  Vec2 centre{0, 0};
  double units_per_mm = 1;
  /// How far the board is turned, anticlockwise.
  Radians turn = 0;

  /// The largest board that fits.
  static BoardView inside(Rect rect, Radians turn = 0) {
    return {rect.centre(), std::min(rect.w, rect.h) / (2 * kBoardRadius), turn};
  }

  /// A direction or displacement on the board, as it looks on the canvas, at the same length.
  [[nodiscard]] Vec2 seen(Vec2 direction) const { return rotated(direction, turn) * Vec2(1, -1); }
  [[nodiscard]] Vec2 unseen(Vec2 direction) const {
    return rotated(direction * Vec2(1, -1), -turn);
  }

  [[nodiscard]] Vec2 to_canvas(Vec2 at) const { return centre + seen(at) * units_per_mm; }
  [[nodiscard]] Vec2 to_board(Vec2 point) const { return unseen(point - centre) / units_per_mm; }
  [[nodiscard]] Units size_of(Millimetres length) const { return length * units_per_mm; }
};

}  // namespace crokinole
