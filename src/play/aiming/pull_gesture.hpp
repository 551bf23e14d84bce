#pragma once

#include "src/play/aiming/pointer_gesture.hpp"

namespace crokinole {

/// Draws back for power, and shoots on letting go.
class PullGesture final : public PointerGesture {
 public:
  enum class Gives : std::uint8_t { power, line_and_power };

  PullGesture(const PointerEvent& press, const Aim& aim, Gives gives)
      : pull_(press), before_(aim.shot()), slings_(gives == Gives::line_and_power) {}

  Step move(const PointerEvent& event, const PointerView& view, Aim& aim) override {
    pull_.follow(event);
    read(view, aim);
    return Step::goes_on;
  }

  Step release(const PointerEvent& event, const PointerView& view, Aim& aim) override {
    if (power_ > 0) {
      pull_.lift(event.time);
      read(view, aim);
    }
    return power_ > 0 ? Step::shoots : Step::cancels;
  }

  void undo(Aim& aim) const override { aim.adopt(before_); }

  [[nodiscard]] std::optional<double> power() const override { return power_; }
  [[nodiscard]] const Pull* pull() const override { return &pull_; }

 private:
  void read(const PointerView& view, Aim& aim) {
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

  Pull pull_;
  Shot before_;
  bool slings_;
  double power_ = 0;
};

}  // namespace crokinole
