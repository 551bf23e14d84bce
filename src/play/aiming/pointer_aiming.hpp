#pragma once

#include "src/play/aiming/pointer_gesture.hpp"

namespace crokinole {

/// Aims by mouse and by touch. It chooses a gesture at each press, and passes the events on to it.
///
/// A short slingshot pull turns the aim about a degree a pixel, and the hole is under two degrees
/// to either side. So the mouse aims by pointing and pulls only for power, unless it pulls the
/// disc.
class PointerAiming {
 public:
  /// True if the player shoots: by letting go of a pull, or else with `stroke`.
  bool handle(const PointerEvent& event, const PointerView& view, Aim& aim);
  /// The same, for a frame's time.
  bool wait(Seconds elapsed, Aim& aim) { return gesture_ && take(gesture_->wait(elapsed), aim); }

  /// Keeps the mouse from moving an aim that was set for the player, until it is cancelled.
  void lock_aim() { aim_locked_ = true; }
  [[nodiscard]] bool aim_locked() const { return aim_locked_; }
  /// Ends a gesture or a lock without a shot. False if there was none.
  bool cancel(Aim& aim);

  [[nodiscard]] bool idle() const { return !gesture_; }
  [[nodiscard]] bool carries_disc() const { return gesture_ && gesture_->carries_disc(); }
  [[nodiscard]] bool needs_frames() const { return gesture_ && gesture_->needs_frames(); }
  /// While pulling: from 0, where letting go does nothing, to 1.
  [[nodiscard]] std::optional<double> power() const {
    return gesture_ ? gesture_->power() : std::nullopt;
  }
  /// Null unless a finger is pulling.
  [[nodiscard]] const Pull* finger() const;
  /// The velocity of the stroke that shot, if one did.
  [[nodiscard]] const std::optional<Vec2>& stroke() const { return stroke_; }

 private:
  std::unique_ptr<PointerGesture> press(const PointerEvent& event, const PointerView& view,
                                        Aim& aim);
  /// Whether the mouse aims by pointing.
  [[nodiscard]] bool points(const PointerEvent& event, const PointerView& view) const {
    return !aim_locked_ && !event.touch && !view.flick;
  }
  /// True if it shoots.
  bool take(PointerGesture::Step step, Aim& aim);

  std::unique_ptr<PointerGesture> gesture_;
  bool aim_locked_ = false;
  std::optional<Vec2> last_point_;
  std::optional<Vec2> stroke_;
};

}  // namespace crokinole
