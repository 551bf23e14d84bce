#pragma once

#include "src/play/aiming/pointer_gesture.hpp"

namespace crokinole {

/// A press on the disc, until it moves: back into a pull, or else along the line.
class GripGesture final : public PointerGesture {
 public:
  explicit GripGesture(const PointerEvent& press) : press_(press) {}

  [[nodiscard]] std::unique_ptr<PointerGesture> turns_into(const PointerEvent& move,
                                                           const PointerView& view,
                                                           const Aim& aim) const override;
  [[nodiscard]] bool carries_disc() const override { return true; }

 private:
  PointerEvent press_;
};

}  // namespace crokinole
