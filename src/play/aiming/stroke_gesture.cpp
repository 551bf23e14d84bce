#include "src/play/aiming/stroke_gesture.hpp"

#include "src/scene/solid.hpp"

namespace crokinole {

PointerGesture::Step StrokeGesture::move(const PointerEvent& event, const PointerView& view,
                                         Aim& /*aim*/) {
  moved_to_ = event.at;
  stroke_.add(view.camera.unproject(event.at), event.time);
  return stroke_.complete() ? finish() : Step::goes_on;
}

PointerGesture::Step StrokeGesture::release(const PointerEvent& event, const PointerView& view,
                                            Aim& aim) {
  if (stroke_.went_through()) return finish();
  const Vec2 at = view.camera.unproject(event.at);
  if (glm::distance(pressed_at_, moved_to_) < kPullSlack &&
      glm::length(at) < kOuterLine - kDiscRadius)
    aim.point_at(at);
  return Step::ends;
}

PointerGesture::Step StrokeGesture::wait(Seconds elapsed) {
  // The wait is judged before this frame's time is added, as its events have only now been read.
  if (stroke_.complete()) return finish();
  stroke_.wait(elapsed);
  return Step::goes_on;
}

std::optional<Vec2> StrokeGesture::stroke() const {
  const std::optional<Vec2> velocity = stroke_.velocity();
  if (!velocity) return std::nullopt;
  // The same speed of the hand gives the same shot in every view, and at any zoom.
  return *velocity * (glm::length(camera_.step_seen(disc_, glm::normalize(*velocity))) * 2 *
                      kBoardRadius / camera_.board_size());
}

}  // namespace crokinole
