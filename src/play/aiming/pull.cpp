#include "src/play/aiming/pull.hpp"
#include "src/scene/easing.hpp"

namespace crokinole {

Units full_pull(const Camera& camera) {
  return std::min(280.0, camera.board_size() / 2);
}

void Pull::follow(const PointerEvent& event) {
  constexpr Units kStill = 3;
  constexpr Seconds kRestTime = 0.3;
  const Units jitter = touch_ ? 9 : 6;
  const bool rested = event.time - resting_.time > kRestTime && glm::length(back()) > kPullSlack;
  if (rested && glm::distance(event.at, read_at_) < jitter) return;
  if (rested || glm::distance(event.at, resting_.at) > kStill) resting_ = event;
  if (rested && touch_ && glm::distance(event.at, read_at_) < 2 * jitter && event.at != anchor_)
    fine_ = {event.at - anchor_, -back()};
  read_at_ = event.at;
  history_.push_back(event);
  history_.back().at = geared(event.at);
}

Vec2 Pull::geared(Vec2 finger) {
  constexpr double kGear = 0.2;
  if (!fine_) return finger;
  const Vec2 out = finger - anchor_;
  const double fade =
      std::max(progress(glm::distance(out, fine_->finger), 60, 60),
               progress(std::abs(glm::length(out) - glm::length(fine_->finger)), 25, 25));
  if (fade >= 1 || glm::length(out) < kPullSlack) {
    fine_.reset();
    return finger;
  }
  const auto turn = [](Vec2 from, Vec2 to) { return wrapped(angle_of(to) - angle_of(from)); };
  const Radians fine = angle_of(fine_->reading) + kGear * turn(fine_->finger, out);
  const Radians angle = fine + fade * turn(direction_at(fine), out);
  return anchor_ + glm::length(out) * direction_at(angle);
}

void Pull::lift(Seconds time) {
  constexpr Seconds kLiftTime = 0.06;
  const auto later =
      std::ranges::upper_bound(history_, time - kLiftTime + 1e-6, {}, &PointerEvent::time);
  if (touch_ && later != history_.begin() &&
      glm::distance(std::prev(later)->at, anchor_) > kPullSlack)
    history_.erase(later, history_.end());
}

double Pull::power(Vec2 forwards, Units full, Rect window) const {
  // A finger cannot be trusted to the last pixel.
  const Rect reach = window.inset(touch_ ? 6 : 2, touch_ ? 6 : 2);
  Units room = kPullSlack + full;
  if (forwards.x != 0)
    room = std::min(room, (anchor_.x - (forwards.x > 0 ? reach.x : reach.right())) / forwards.x);
  if (forwards.y != 0)
    room = std::min(room, (anchor_.y - (forwards.y > 0 ? reach.y : reach.bottom())) / forwards.y);
  const Units usable = std::max(room - kPullSlack, kPullSlack / 2);
  const double way = progress(glm::dot(back(), forwards), kPullSlack, usable);
  return way * usable / full + (1 - usable / full) * std::pow(way, 3);
}

}  // namespace crokinole
