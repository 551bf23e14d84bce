#include "src/play/aiming/pointer_aiming.hpp"

#include "src/scene/solid.hpp"

namespace crokinole {

namespace {

using Pointer = PointerEvent::Kind;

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
    case Pointer::cancel: cancel(aim); return false;
    case Pointer::press: press(event, view, aim); return false;
    case Pointer::release: return release(event, view, aim);
    case Pointer::move: break;
  }
  return move(event, moved, view, aim);
}

void PointerAiming::press(const PointerEvent& event, const PointerView& view, Aim& aim) {
  const Vec2 at = view.camera.unproject(event.at);
  // A stroke starts just behind the disc, so there only the disc itself moves it.
  const Millimetres grip =
      view.flick
          ? 1.2 * kDiscRadius
          : std::max(kDiscDiameter, event.touch ? view.camera.length_of(kLeastTarget / 2, at) : 0);
  const bool on_disc = view.camera.distance_to_disc(event.at, aim.shot().start) < grip;
  // A finger may pull from anywhere.
  const bool on_arc = !view.flick && !event.touch && on_own_arc(at, aim.position());
  if (on_disc || on_arc) {
    // The mouse dragged the aim with it on its way to the disc.
    if (!held_ && !event.touch && !view.flick) aim.point_at({0, 0});
    held_ = false;
    if (!on_disc) aim.move_to(place_of(aim.position().seat(), at));
  }
  gesture_ = on_disc || on_arc ? (view.flick ? Gesture::placing : Gesture::gripping)
                               : (view.flick ? Gesture::stroking : Gesture::pulling);
  slinging_ = event.touch;
  before_pull_ = aim.shot();
  pressed_at_ = at;
  power_ = 0;
  pull_.emplace(event);
  stroke_.emplace(aim.shot().start, at, event.time);
  camera_ = view.camera;
}

bool PointerAiming::move(const PointerEvent& event, Vec2 moved, const PointerView& view, Aim& aim) {
  const Camera& camera = view.camera;
  if (gesture_ == Gesture::none) {
    if (!held_ && !event.touch && !view.flick)
      aim.point_at(view.fine ? aim.target() + camera.step_unseen(aim.target(), 0.1 * moved)
                             : camera.unproject(event.at));
    return false;
  }
  pull_->follow(event);
  if (gesture_ == Gesture::gripping) leave_grip(view, aim);
  if (gesture_ == Gesture::placing) place(camera.unproject(event.at), camera, aim);
  if (gesture_ == Gesture::pulling) read_pull(view, aim);
  if (gesture_ != Gesture::stroking) return false;
  stroke_->add(camera.unproject(event.at), event.time);
  return stroke_->complete() && end_stroke();
}

void PointerAiming::leave_grip(const PointerView& view, Aim& aim) {
  // Within 50 degrees of straight back. A drag along the line is at 90.
  constexpr double kBackwards = 0.64;
  if (glm::length(pull_->back()) < kPullSlack / 2) return;
  const Vec2 back = view.camera.step_unseen(aim.shot().start, pull_->back());
  slinging_ = glm::dot(glm::normalize(back), -glm::normalize(aim.shot().start)) > kBackwards;
  gesture_ = slinging_ ? Gesture::pulling : Gesture::placing;
}

void PointerAiming::place(Vec2 at, const Camera& camera, Aim& aim) const {
  // No hand follows the line exactly, so a drag must stray this far to leave it.
  const Millimetres slack = std::max(kDiscRadius / 2, camera.length_of(12, at));
  // The middle catches a disc that is brought this near.
  constexpr Millimetres kCatch = 3;
  const Millimetres strayed = forward_of(at) - forward_of(pressed_at_);
  const Millimetres forward =
      forward_of(before_pull_.start) + strayed - std::clamp(strayed, -slack, slack);
  aim.set_forward(std::abs(forward) < kCatch ? 0 : forward);
  aim.move_to(place_of(aim.position().seat(), at));
}

void PointerAiming::read_pull(const PointerView& view, Aim& aim) {
  const Vec2 back = pull_->back();
  const Vec2 start = aim.shot().start;
  const Vec2 forwards = glm::normalize(
      slinging_ && back != Vec2(0, 0) ? back : view.camera.step_seen(start, aim.shot().heading()));
  power_ = pull_->power(forwards, full_pull(view.camera), view.window);
  // A finger hides where it began, so going past there must also be a way out.
  if (pull_->touch() && glm::dot(view.camera.step_unseen(start, forwards), start) > 0) power_ = 0;
  if (power_ <= 0) return;
  if (slinging_)
    aim.point_at(start + glm::normalize(view.camera.step_unseen(start, forwards)) * kOuterLine);
  aim.set_speed(speed_of_power(power_));
}

bool PointerAiming::release(const PointerEvent& event, const PointerView& view, Aim& aim) {
  if (gesture_ == Gesture::stroking && stroke_->went_through()) return end_stroke();
  // With a flick, a tap on the board chooses the aim that the line is steadied towards.
  const Vec2 at = view.camera.unproject(event.at);
  if (gesture_ == Gesture::stroking && glm::length(pull_->back()) < kPullSlack &&
      glm::length(at) < kOuterLine - kDiscRadius)
    aim.point_at(at);
  if (gesture_ == Gesture::pulling && power_ > 0) {
    pull_->lift(event.time);
    read_pull(view, aim);
  }
  const bool shoots = gesture_ == Gesture::pulling && power_ > 0;
  if (gesture_ == Gesture::pulling && !shoots) cancel(aim);
  gesture_ = Gesture::none;
  return shoots;
}

bool PointerAiming::wait(Seconds elapsed) {
  if (gesture_ != Gesture::stroking) return false;
  // The wait is judged before this frame's time is added, as its events have only now been read.
  if (stroke_->complete()) return end_stroke();
  stroke_->wait(elapsed);
  return false;
}

bool PointerAiming::end_stroke() {
  gesture_ = Gesture::none;
  struck_ = stroke_->velocity();
  // The same speed of the hand gives the same shot in every view, and at any zoom.
  if (struck_)
    *struck_ *= glm::length(camera_.step_seen(before_pull_.start, glm::normalize(*struck_))) * 2 *
                kBoardRadius / camera_.board_size();
  return struck_.has_value();
}

bool PointerAiming::cancel(Aim& aim) {
  const bool had_any = gesture_ != Gesture::none || held_;
  if (gesture_ == Gesture::pulling) aim.adopt(before_pull_);
  gesture_ = Gesture::none;
  held_ = false;
  return had_any;
}

}  // namespace crokinole
