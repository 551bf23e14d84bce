#pragma once

#include "src/play/aiming/flick_stroke.hpp"
#include "src/play/aiming/pointer_gesture.hpp"

namespace crokinole {

/// Shoots by going through the disc. If it is only a tap on the board, it chooses the aim that a
/// later stroke is steadied towards.
class StrokeGesture final : public PointerGesture {
 public:
  StrokeGesture(const PointerEvent& press, const Camera& camera, const Aim& aim)
      : camera_(camera),
        disc_(aim.shot().start),
        pressed_at_(press.at),
        stroke_(disc_, camera.unproject(press.at), press.time) {}

  Step move(const PointerEvent& event, const PointerView& view, Aim& aim) override;
  Step release(const PointerEvent& event, const PointerView& view, Aim& aim) override;
  Step wait(Seconds elapsed) override;

  [[nodiscard]] bool needs_frames() const override { return true; }
  [[nodiscard]] std::optional<Vec2> stroke() const override;

 private:
  [[nodiscard]] Step finish() const { return stroke_.velocity() ? Step::shoots : Step::ends; }

  Camera camera_;
  Vec2 disc_;
  /// These two are on the canvas.
  Vec2 pressed_at_;
  Vec2 moved_to_ = pressed_at_;
  FlickStroke stroke_;
};

}  // namespace crokinole
