#include "src/ui/double_tap_guard.hpp"

namespace crokinole {

bool DoubleTapGuard::admits(const PointerEvent& press, const std::string& id) {
  const bool second = last_ && press.time >= last_->time && press.time - last_->time < kTime &&
                      glm::distance(press.at, last_->at) < kReach;
  if (second && !id.empty() && id != last_->id) {
    // Someone who taps on has still not seen it.
    last_->time = press.time;
    return false;
  }
  last_ = {press.at, press.time, id};
  return true;
}

}  // namespace crokinole
