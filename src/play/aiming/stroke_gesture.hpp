#pragma once

#include "src/play/aiming/flick_stroke.hpp"
#include "src/play/aiming/pointer_gesture.hpp"
#include "src/scene/solid.hpp"

namespace crokinole {

/// Shoots by going through the disc. If it is only a tap on the board, it chooses the aim that a
/// later stroke is meant for.
class StrokeGesture final : public PointerGesture {
 public:
  /// The stroke is measured as it passes `disc`.
  StrokeGesture(const PointerEvent& press, const Camera& camera, Vec2 disc)
      : camera_(camera),
        disc_(disc),
        pressed_at_(press.at),
        stroke_(disc_, camera.unproject(press.at), press.time) {}

  Step move(const PointerEvent& event, const PointerView& view, Aim& /*aim*/) override {
    moved_to_ = event.at;
    stroke_.add(view.camera.unproject(event.at), event.time);
    return stroke_.complete() ? finish() : Step::goes_on;
  }

  Step release(const PointerEvent& event, const PointerView& view, Aim& aim) override {
    if (stroke_.went_through()) return finish();
    const Vec2 at = view.camera.unproject(event.at);
    if (glm::distance(pressed_at_, moved_to_) < kPullSlack &&
        glm::length(at) < kOuterLine - kDiscRadius)
      aim.point_at(at);
    return Step::ends;
  }

  Step wait(Seconds elapsed) override {
    // The wait is judged before this frame's time is added, as its events have only now been read.
    if (stroke_.complete()) return finish();
    stroke_.wait(elapsed);
    return Step::goes_on;
  }

  [[nodiscard]] bool needs_frames() const override { return true; }
  [[nodiscard]] std::optional<Vec2> stroke() const override {
    const std::optional<Vec2> velocity = stroke_.velocity();
    if (!velocity) return std::nullopt;
    // The same speed of the hand gives the same shot in every view, and at any zoom.
    return *velocity * (glm::length(camera_.step_seen(disc_, glm::normalize(*velocity))) * 2 *
                        kBoardRadius / camera_.board_size());
  }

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
