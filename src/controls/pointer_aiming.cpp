#include "src/controls/pointer_aiming.hpp"

namespace crokinole {

namespace {

using Kind = PointerEvent::Kind;

/// A pull shorter than this is no pull, so that a click never shoots.
constexpr Units kSlack = 12;

/// A finger rolls as it lifts, so a touch is read from this long before.
constexpr Seconds kLiftTime = 0.06;
constexpr Seconds kStrokeTime = 0.04;

bool on_own_arc(Vec2 at, const Position& position) {
  const auto under = [&](const Disc& disc) { return glm::distance(at, disc.at) < kDiscRadius; };
  const Vec2 nearest =
      start_at(position.seat(), std::clamp(place_of(position.seat(), at), -kHalfArc, kHalfArc));
  return glm::distance(at, nearest) < kDiscDiameter && std::ranges::none_of(position.discs, under);
}

}  // namespace

Units full_pull(const Camera& camera) {
  return std::min(280.0, camera.outline().h / 2);
}

bool PointerAiming::handle(const PointerEvent& event, const Camera& camera, bool fine, bool flick,
                           Aim& aim) {
  const Vec2 moved = event.at - last_point_.value_or(event.at);
  last_point_ = event.at;
  if (event.kind == Kind::cancel) cancel(aim);
  if (event.kind == Kind::press) press(event, camera, flick, aim);
  if (event.kind == Kind::release) return release(event, camera, aim);
  if (event.kind != Kind::move) return false;

  switch (gesture_) {
    case Gesture::none:
      if (!held_ && !event.touch)
        aim.point_at(fine ? aim.target() + camera.unseen(moved) * camera.length_of(0.1)
                          : camera.unproject(event.at));
      return false;
    case Gesture::placing:
      aim.move_to(place_of(aim.position().seat(), camera.unproject(event.at)));
      return false;
    case Gesture::pulling:
      history_.push_back(event);
      pull(event, camera, aim);
      return false;
    case Gesture::stroking: return stroke(event, camera, aim);
  }
  return false;
}

void PointerAiming::press(const PointerEvent& event, const Camera& camera, bool flick, Aim& aim) {
  const Vec2 at = camera.unproject(event.at);
  const Millimetres grip = std::max((flick ? 1.2 : 2) * kDiscRadius,
                                    event.touch && !flick ? camera.length_of(kLeastTarget / 2) : 0);
  const bool on_disc = glm::distance(at, aim.shot().start) < grip;
  // A stroke starts just behind the disc, and a finger may pull from anywhere: for them only the
  // disc itself moves it.
  if (on_disc || (!flick && !event.touch && on_own_arc(at, aim.position()))) {
    gesture_ = Gesture::placing;
    // The mouse dragged the aim with it on its way to the disc.
    if (!held_ && !event.touch) aim.point_at({0, 0});
    held_ = false;
    if (!on_disc) aim.move_to(place_of(aim.position().seat(), at));
    return;
  }
  gesture_ = flick ? Gesture::stroking : Gesture::pulling;
  anchor_ = event.at;
  before_pull_ = aim.shot();
  power_ = 0;
  history_ = {event};
}

void PointerAiming::pull(const PointerEvent& event, const Camera& camera, Aim& aim) {
  const Vec2 back = anchor_ - event.at;
  const Units length =
      event.touch ? glm::length(back) : glm::dot(back, camera.seen(aim.shot().heading()));
  power_ = progress(length, kSlack, full_pull(camera));
  if (power_ <= 0) return;
  if (event.touch) aim.point_at(aim.shot().start + camera.unseen(back / length) * kOuterLine);
  aim.set_speed(speed_of_power(power_));
}

bool PointerAiming::release(const PointerEvent& event, const Camera& camera, Aim& aim) {
  if (gesture_ == Gesture::pulling && event.touch && power_ > 0) {
    const PointerEvent& settled = earlier(event.time - kLiftTime);
    if (glm::distance(settled.at, anchor_) > kSlack) pull(settled, camera, aim);
  }
  const bool shoots = gesture_ == Gesture::pulling && power_ > 0;
  if (gesture_ == Gesture::pulling && !shoots) cancel(aim);
  gesture_ = Gesture::none;
  return shoots;
}

bool PointerAiming::stroke(const PointerEvent& event, const Camera& camera, Aim& aim) {
  const Vec2 from = camera.unproject(history_.back().at);
  const Vec2 step = camera.unproject(event.at) - from;
  const Vec2 to_disc = aim.shot().start - from;
  const PointerEvent start = earlier(event.time - kStrokeTime);
  history_.push_back(event);
  const double along = glm::dot(to_disc, step);
  const bool through = along > 0 && along <= length_squared(step) &&
                       std::abs(cross(step, to_disc)) < kDiscRadius * glm::length(step);
  const Vec2 travel = camera.unproject(event.at) - camera.unproject(start.at);
  // A stroke away from the board is a hand on its way back, not a shot.
  if (!through || glm::dot(travel, aim.shot().start) >= 0) return false;

  // Events can share a timestamp.
  const Seconds time = std::max(event.time - start.time, 0.004);
  aim.point_at(aim.shot().start + glm::normalize(travel) * kOuterLine);
  aim.set_speed(glm::length(travel) / time);
  gesture_ = Gesture::none;
  return true;
}

const PointerEvent& PointerAiming::earlier(Seconds time) const {
  const auto later = std::ranges::upper_bound(history_, time + 1e-6, {}, &PointerEvent::time);
  return later == history_.begin() ? *later : *std::prev(later);
}

bool PointerAiming::cancel(Aim& aim) {
  const bool had_any = gesture_ != Gesture::none || held_;
  if (gesture_ == Gesture::pulling) aim.adopt(before_pull_);
  gesture_ = Gesture::none;
  held_ = false;
  return had_any;
}

}  // namespace crokinole
