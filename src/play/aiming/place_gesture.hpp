#pragma once

#include "src/play/aiming/pointer_gesture.hpp"

namespace crokinole {

/// Drags the disc along the line, and a little forward or back.
class PlaceGesture final : public PointerGesture {
 public:
  /// From a point of the board.
  PlaceGesture(Vec2 pressed_at, const Aim& aim)
      : pressed_at_(pressed_at), start_(aim.shot().start) {}

  Step move(const PointerEvent& event, const PointerView& view, Aim& aim) override {
    // The middle catches a disc that is brought this near.
    constexpr Millimetres kCatch = 3;
    const Vec2 at = view.camera.unproject(event.at);
    // No hand follows the line exactly, so a drag must stray this far to leave it.
    const Millimetres slack = std::max(kDiscRadius / 2, view.camera.length_of(12, at));
    const Millimetres strayed = forward_of(at) - forward_of(pressed_at_);
    const Millimetres forward = forward_of(start_) + strayed - std::clamp(strayed, -slack, slack);
    aim.set_forward(std::abs(forward) < kCatch ? 0 : forward);
    aim.move_to(place_of(aim.position().seat(), at));
    return Step::goes_on;
  }

  [[nodiscard]] bool carries_disc() const override { return true; }

 private:
  Vec2 pressed_at_;
  Vec2 start_;
};

}  // namespace crokinole
