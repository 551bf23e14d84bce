#pragma once

#include "src/play/aiming/place_gesture.hpp"
#include "src/play/aiming/pointer_gesture.hpp"
#include "src/play/aiming/pull_gesture.hpp"

namespace crokinole {

/// A press on the disc, until it moves: back into a pull, or else along the line.
class GripGesture final : public PointerGesture {
 public:
  explicit GripGesture(const PointerEvent& press) : press_(press) {}

  [[nodiscard]] std::unique_ptr<PointerGesture> turns_into(const PointerEvent& move,
                                                           const PointerView& view,
                                                           const Aim& aim) const override {
    // Within 50 degrees of straight back. A drag along the line is at 90.
    constexpr double kBackwards = 0.64;
    if (glm::distance(press_.at, move.at) < kPullSlack / 2) return nullptr;
    const Vec2 back = view.camera.step_unseen(aim.shot().start, press_.at - move.at);
    if (glm::dot(glm::normalize(back), -glm::normalize(aim.shot().start)) > kBackwards)
      return std::make_unique<PullGesture>(press_, aim, PullGesture::Gives::line_and_power);
    return std::make_unique<PlaceGesture>(view.camera.unproject(press_.at), aim);
  }

  [[nodiscard]] bool carries_disc() const override { return true; }

 private:
  PointerEvent press_;
};

}  // namespace crokinole
