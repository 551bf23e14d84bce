#pragma once

#include "physics/board.hpp"
#include "src/scene/rect.hpp"

namespace crokinole {

/// The outside of the rail.
inline constexpr Millimetres kBoardRadius = kSurfaceRadius + kDitchWidth + 16;

/// Projects the board onto the canvas, and the pointer back onto the board.
class Camera {
 public:
  Camera() = default;

  /// The largest whole board that fits, from above, turned anticlockwise by `turn`.
  static Camera above(Rect room, Radians turn = 0) {
    return close_up(Rect::around(room.centre(), std::min(room.w, room.h), 0), {0, 0},
                    2 * kBoardRadius, turn);
  }
  /// From above, with `focus` in the middle of `room` and `span` across it.
  static Camera close_up(Rect room, Vec2 focus, Millimetres span, Radians turn = 0) {
    Camera camera;
    camera.units_per_mm_ = std::max(room.w, 1.0) / span;
    camera.turn_ = turn;
    camera.hole_ = room.centre() - camera.project(focus);
    return camera;
  }

  [[nodiscard]] Vec2 project(Vec2 at) const { return hole_ + seen(at) * units_per_mm_; }
  [[nodiscard]] Vec2 unproject(Vec2 point) const { return unseen(point - hole_) / units_per_mm_; }
  [[nodiscard]] Units size_of(Millimetres length) const { return length * units_per_mm_; }
  [[nodiscard]] Millimetres length_of(Units size) const { return size / units_per_mm_; }

  /// A direction on the board as it looks on the canvas, at the same length; and the reverse.
  [[nodiscard]] Vec2 seen(Vec2 direction) const { return rotated(direction, turn_) * Vec2(1, -1); }
  [[nodiscard]] Vec2 unseen(Vec2 direction) const {
    return rotated(direction * Vec2(1, -1), -turn_);
  }

  [[nodiscard]] Radians turn() const { return turn_; }
  /// Where the whole board lies on the canvas.
  [[nodiscard]] Rect outline() const {
    return Rect::around(hole_, size_of(2 * kBoardRadius), size_of(2 * kBoardRadius));
  }

 private:
  Vec2 hole_{0, 0};
  double units_per_mm_ = 1;
  Radians turn_ = 0;
};

}  // namespace crokinole
