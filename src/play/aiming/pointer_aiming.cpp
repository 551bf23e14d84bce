#include "src/play/aiming/pointer_aiming.hpp"

#include "src/play/aiming/grip_gesture.hpp"
#include "src/play/aiming/pull_gesture.hpp"
#include "src/play/aiming/stroke_gesture.hpp"

namespace crokinole {

namespace {

bool on_own_arc(Vec2 at, const Position& position) {
  const auto under = [&](const Disc& disc) { return glm::distance(at, disc.at) < kDiscRadius; };
  const Vec2 nearest =
      start_at(position.seat(), std::clamp(place_of(position.seat(), at), -kHalfArc, kHalfArc));
  return glm::distance(at, nearest) < kDiscDiameter && std::ranges::none_of(position.discs, under);
}

}  // namespace

bool PointerAiming::handle(const PointerEvent& event, const PointerView& view, Aim& aim) {
  const Vec2 moved = event.at - last_point_.value_or(event.at);
  last_point_ = event.at;
  switch (event.kind) {
    case PointerEvent::Kind::cancel: cancel(aim); return false;
    case PointerEvent::Kind::press: gesture_ = press(event, view, aim); return false;
    case PointerEvent::Kind::release:
      return gesture_ && take(gesture_->release(event, view, aim), aim);
    case PointerEvent::Kind::move: break;
  }
  if (gesture_) {
    if (auto next = gesture_->turns_into(event, view, aim)) gesture_ = std::move(next);
    return take(gesture_->move(event, view, aim), aim);
  }
  if (points(event, view))
    aim.point_at(view.fine ? aim.target() + view.camera.step_unseen(aim.target(), 0.1 * moved)
                           : view.camera.unproject(event.at));
  return false;
}

std::unique_ptr<PointerGesture> PointerAiming::press(const PointerEvent& event,
                                                     const PointerView& view, Aim& aim) {
  const Vec2 at = view.camera.unproject(event.at);
  // A stroke starts just behind the disc, so there only the disc itself moves it.
  const Millimetres grip =
      view.flick
          ? 1.2 * kDiscRadius
          : std::max(kDiscDiameter, event.touch ? view.camera.length_of(kLeastTarget / 2, at) : 0);
  const bool on_disc = view.camera.distance_to_disc(event.at, aim.shot().start) < grip;
  // A finger may pull from anywhere.
  const bool on_arc = !view.flick && !event.touch && on_own_arc(at, aim.position());
  if (!on_disc && !on_arc) {
    if (view.flick) return std::make_unique<StrokeGesture>(event, view.camera, aim.shot().start);
    return std::make_unique<PullGesture>(
        event, aim, event.touch ? PullGesture::Gives::line_and_power : PullGesture::Gives::power);
  }

  // The mouse dragged the aim with it on its way to the disc.
  if (points(event, view)) aim.point_at({0, 0});
  aim_locked_ = false;
  if (!on_disc) aim.move_to(place_of(aim.position().seat(), at));
  return std::make_unique<GripGesture>(event);
}

bool PointerAiming::take(PointerGesture::Step step, Aim& aim) {
  using Step = PointerGesture::Step;
  if (step == Step::shoots) stroke_ = gesture_->stroke();
  if (step == Step::cancels) cancel(aim);
  if (step != Step::goes_on) gesture_.reset();
  return step == Step::shoots;
}

bool PointerAiming::cancel(Aim& aim) {
  const bool had_any = gesture_ || aim_locked_;
  if (gesture_) gesture_->undo(aim);
  gesture_.reset();
  aim_locked_ = false;
  return had_any;
}

const Pull* PointerAiming::finger() const {
  const Pull* pull = gesture_ ? gesture_->pull() : nullptr;
  return pull != nullptr && pull->touch() ? pull : nullptr;
}

}  // namespace crokinole
