#include "src/window/input/camera_gestures.hpp"

#include <utility>
#include "src/scene/easing.hpp"

namespace crokinole {

namespace {

constexpr Radians kOrbitPerUnit = 0.005;
/// A click wanders less than this, and so does a finger that is waiting for its fellow.
constexpr Units kSlack = 8;
/// A later finger is a palm, or a slip.
constexpr Uint32 kTogetherMilliseconds = 200;

}  // namespace

bool CameraGestures::read(const SDL_MouseMotionEvent& event, Input& input) {
  const bool held = (event.state & (SDL_BUTTON_RMASK | SDL_BUTTON_MMASK)) != 0 &&
                    (event.state & SDL_BUTTON_LMASK) == 0;
  const Vec2 step(event.xrel, event.yrel);
  dragged_ = held ? dragged_ + glm::length(step) : 0;
  if (dragged_ <= kSlack) return false;
  input.steering.orbit += step * kOrbitPerUnit;
  return true;
}

bool CameraGestures::read(const SDL_TouchFingerEvent& event, Vec2 at, Input& input) {
  const auto finger = std::ranges::find(fingers_, event.fingerId, &Finger::id);
  if (event.type == SDL_FINGERDOWN && finger == fingers_.end() && fingers_.size() < 2) {
    const bool together = fingers_.size() == 1 &&
                          event.timestamp - fingers_[0].landed_when < kTogetherMilliseconds &&
                          glm::distance(fingers_[0].at, fingers_[0].landed_at) < 2 * kSlack;
    if (together && !std::exchange(pinching_, true))
      input.pointer_events.push_back(
          {.kind = PointerEvent::Kind::cancel, .at = {-1, -1}, .touch = true});
    fingers_.push_back({event.fingerId, at, at, event.timestamp});
    return pinching_;
  }
  if (finger == fingers_.end()) return pinching_;
  if (event.type == SDL_FINGERUP) {
    fingers_.erase(finger);
    return std::exchange(pinching_, pinching_ && !fingers_.empty());
  }
  const Vec2 from = std::exchange(finger->at, at);
  if (!pinching_ || fingers_.size() < 2) return pinching_;
  const Vec2 other = fingers_[finger == fingers_.begin() ? 1 : 0].at;
  input.steering.orbit += (at - from) / 2.0 * (1.6 * kOrbitPerUnit);
  input.steering.zoom +=
      std::log((glm::distance(at, other) + kSlack) / (glm::distance(from, other) + kSlack));
  input.steering.towards = between(at, other, 0.5);
  return true;
}

}  // namespace crokinole
