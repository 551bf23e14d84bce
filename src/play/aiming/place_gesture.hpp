#pragma once

#include "src/play/aiming/pointer_gesture.hpp"

namespace crokinole {

/// Drags the disc along the line, and a little forward or back.
class PlaceGesture final : public PointerGesture {
 public:
  /// From a point of the board.
  PlaceGesture(Vec2 pressed_at, const Aim& aim)
      : pressed_at_(pressed_at), start_(aim.shot().start) {}

  Step move(const PointerEvent& event, const PointerView& view, Aim& aim) override;
  [[nodiscard]] bool carries_disc() const override { return true; }

 private:
  Vec2 pressed_at_;
  Vec2 start_;
};

}  // namespace crokinole
