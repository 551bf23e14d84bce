#pragma once

#include <optional>
#include <string>

#include "src/scene/input.hpp"

namespace crokinole {

/// Keeps the second tap of a quick pair from a control that has just come under the finger.
class DoubleTapGuard {
 public:
  static constexpr Seconds kTime = 0.4;
  static constexpr Units kReach = 24;

  /// Whether a press on the control with this id should count. The id is empty for the board.
  bool admits(const PointerEvent& press, const std::string& id);

 private:
  struct Tap {
    Vec2 at;
    Seconds time = 0;
    std::string id;
  };
  std::optional<Tap> last_;
};

}  // namespace crokinole
