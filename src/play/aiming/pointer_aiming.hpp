#pragma once

#include "src/play/aiming/aim.hpp"
#include "src/play/aiming/flick_stroke.hpp"
#include "src/play/aiming/pull.hpp"

namespace crokinole {

/// What the pointer is read against.
struct PointerView {
  const Camera& camera;
  Rect window;
  bool fine = false;
  /// A stroke through the disc shoots it, in place of a pull.
  bool flick = false;
};

/// Aims by mouse and by touch.
///
/// A short slingshot pull turns the aim about a degree a pixel, and the hole is under two degrees
/// to either side. So the mouse aims by pointing and pulls only for power, unless it pulls the
/// disc.
class PointerAiming {
 public:
  enum class Gesture : std::uint8_t {
    none,
    /// On the disc, and not yet moved along the line or back from it.
    gripping,
    placing,
    pulling,
    stroking,
  };

  /// True if the player shoots: by letting go of a pull, or else with `stroke`.
  bool handle(const PointerEvent& event, const PointerView& view, Aim& aim);
  /// The same, for a frame's time.
  bool wait(Seconds elapsed);

  /// Keeps the mouse from moving an aim that was set for the player, until it is cancelled.
  void hold() { held_ = true; }
  [[nodiscard]] bool held() const { return held_; }
  /// Ends a pull or a hold without a shot. False if there was none.
  bool cancel(Aim& aim);

  [[nodiscard]] Gesture gesture() const { return gesture_; }
  /// While pulling: from 0, where letting go does nothing, to 1.
  [[nodiscard]] double power() const { return power_; }
  /// Null unless a finger is pulling.
  [[nodiscard]] const Pull* finger() const {
    return gesture_ == Gesture::pulling && pull_->touch() ? &*pull_ : nullptr;
  }
  /// The velocity of the stroke that shot, if one did.
  [[nodiscard]] const std::optional<Vec2>& stroke() const { return struck_; }

 private:
  void press(const PointerEvent& event, const PointerView& view, Aim& aim);
  bool move(const PointerEvent& event, Vec2 moved, const PointerView& view, Aim& aim);
  void leave_grip(const PointerView& view, Aim& aim);
  void place(Vec2 at, const Camera& camera, Aim& aim) const;
  void read_pull(const PointerView& view, Aim& aim);
  bool release(const PointerEvent& event, const PointerView& view, Aim& aim);
  bool end_stroke();

  Gesture gesture_ = Gesture::none;
  bool held_ = false;
  /// The pull gives the line as well as the power.
  bool slinging_ = false;
  double power_ = 0;
  Shot before_pull_;
  /// Where on the board the gesture began, and how that was seen.
  Vec2 pressed_at_{0, 0};
  Camera camera_;
  std::optional<Vec2> last_point_;
  std::optional<Pull> pull_;
  std::optional<FlickStroke> stroke_;
  std::optional<Vec2> struck_;
};

}  // namespace crokinole
