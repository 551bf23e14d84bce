#include "src/play/aiming/pull_gesture.hpp"

namespace crokinole {

PointerGesture::Step PullGesture::move(const PointerEvent& event, const PointerView& view,
                                       Aim& aim) {
  pull_.follow(event);
  read(view, aim);
  return Step::goes_on;
}

PointerGesture::Step PullGesture::release(const PointerEvent& event, const PointerView& view,
                                          Aim& aim) {
  if (power_ > 0) {
    pull_.lift(event.time);
    read(view, aim);
  }
  return power_ > 0 ? Step::shoots : Step::cancels;
}

void PullGesture::read(const PointerView& view, Aim& aim) {
  const Vec2 back = pull_.back();
  const Vec2 start = aim.shot().start;
  const Vec2 forwards = glm::normalize(
      slings_ && back != Vec2(0, 0) ? back : view.camera.step_seen(start, aim.shot().heading()));
  power_ = pull_.power(forwards, full_pull(view.camera), view.window);
  // A finger hides where it began, so going past there must also be a way out.
  if (pull_.touch() && glm::dot(view.camera.step_unseen(start, forwards), start) > 0) power_ = 0;
  if (power_ <= 0) return;

  if (slings_)
    aim.point_at(start + glm::normalize(view.camera.step_unseen(start, forwards)) * kOuterLine);
  aim.set_speed(speed_of_power(power_));
}

}  // namespace crokinole
