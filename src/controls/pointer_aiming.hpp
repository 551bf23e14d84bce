#pragma once

#include <deque>

#include "src/controls/aim.hpp"
#include "src/controls/input.hpp"
#include "src/scene/camera.hpp"

namespace crokinole {

/// How far a pull goes from no power to all of it. A small screen has room for less.
Units full_pull(const Camera& camera);

/// Aims by mouse and by touch.
///
/// A short slingshot pull turns the aim about a degree a pixel, and the hole is under two degrees
/// to either side. So the mouse aims by pointing, and pulls only for power.
class PointerAiming {
 public:
  enum class Gesture : std::uint8_t { none, placing, pulling, stroking };

  /// With `flick`, a stroke through the disc shoots it. True if the player shoots.
  bool handle(const PointerEvent& event, const Camera& camera, bool fine, bool flick, Aim& aim);

  /// Keeps the mouse from moving an aim that was set for the player, until it is cancelled.
  void hold() { held_ = true; }
  [[nodiscard]] bool held() const { return held_; }

  /// Ends a pull or a hold without a shot. False if there was none.
  bool cancel(Aim& aim);

  [[nodiscard]] Gesture gesture() const { return gesture_; }
  /// While pulling: from 0, where letting go does nothing, to 1.
  [[nodiscard]] double power() const { return power_; }

 private:
  void press(const PointerEvent& event, const Camera& camera, bool flick, Aim& aim);
  void pull(const PointerEvent& event, const Camera& camera, Aim& aim);
  bool release(const PointerEvent& event, const Camera& camera, Aim& aim);
  bool stroke(const PointerEvent& event, const Camera& camera, Aim& aim);
  /// The latest point of the gesture that is at least this old, or else its first.
  [[nodiscard]] const PointerEvent& earlier(Seconds time) const;

  Gesture gesture_ = Gesture::none;
  bool held_ = false;
  double power_ = 0;
  Vec2 anchor_{0, 0};
  Shot before_pull_;
  std::optional<Vec2> last_point_;
  std::deque<PointerEvent> history_;
};

}  // namespace crokinole
