#pragma once

#include "src/play/aiming/pointer_gesture.hpp"

namespace crokinole {

/// Draws back for power, and shoots on letting go.
class PullGesture final : public PointerGesture {
 public:
  enum class Gives : std::uint8_t { power, line_and_power };

  PullGesture(const PointerEvent& press, const Aim& aim, Gives gives)
      : pull_(press), before_(aim.shot()), slings_(gives == Gives::line_and_power) {}

  Step move(const PointerEvent& event, const PointerView& view, Aim& aim) override;
  Step release(const PointerEvent& event, const PointerView& view, Aim& aim) override;
  void undo(Aim& aim) const override { aim.adopt(before_); }

  [[nodiscard]] std::optional<double> power() const override { return power_; }
  [[nodiscard]] const Pull* pull() const override { return &pull_; }

 private:
  void read(const PointerView& view, Aim& aim);

  Pull pull_;
  Shot before_;
  bool slings_;
  double power_ = 0;
};

}  // namespace crokinole
