#pragma once

#include "src/play/aiming/place_gesture.hpp"
#include "src/play/aiming/pointer_gesture.hpp"
#include "src/play/aiming/pull_gesture.hpp"
#include "src/play/aiming/stroke_gesture.hpp"

namespace crokinole {

/// A press on the disc, until it moves: back into a pull, forward from its back into a flick,
/// or else along the line.
class GripGesture final : public PointerGesture {
 public:
  explicit GripGesture(const PointerEvent& press) : press_(press) {}

  [[nodiscard]] std::unique_ptr<PointerGesture> turns_into(const PointerEvent& move,
                                                           const PointerView& view,
                                                           const Aim& aim) const override {
    // Within 50 degrees of straight in or out. A drag along the line is at 90.
    constexpr double kStraight = 0.64;
    if (glm::distance(press_.at, move.at) < kPullSlack / 2) return nullptr;
    const Vec2 start = aim.shot().start;
    const Vec2 way = glm::normalize(view.camera.step_unseen(start, move.at - press_.at));
    const double outwards = glm::dot(way, glm::normalize(start));
    if (!view.flick && outwards > kStraight)
      return std::make_unique<PullGesture>(press_, aim, PullGesture::Gives::line_and_power);
    const bool on_its_back =
        glm::dot(view.camera.unproject(press_.at, kDiscThickness) - start, start) > 0;
    // A finger that starts against the disc carries it a little way before the disc leaves it.
    if (view.flick && on_its_back && outwards < -kStraight)
      return std::make_unique<StrokeGesture>(
          press_, view.camera, view.camera.unproject(press_.at) + way * kDiscDiameter);
    return std::make_unique<PlaceGesture>(view.camera.unproject(press_.at), aim);
  }

  [[nodiscard]] bool carries_disc() const override { return true; }

 private:
  PointerEvent press_;
};

}  // namespace crokinole
