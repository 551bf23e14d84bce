#pragma once

#include "src/controls/input.hpp"
#include "src/scene/camera.hpp"

namespace crokinole {

/// How far a pull goes from no power to all of it. A small screen has room for less.
Units full_pull(const Camera& camera);

/// A pointer that is drawn back from where it was pressed. Once it comes to rest it holds its
/// reading, so that a hand which waits for the right moment does not change the shot.
class Pull {
 public:
  explicit Pull(const PointerEvent& press)
      : anchor_(press.at), touch_(press.touch), history_{press} {}

  void follow(const PointerEvent& event);
  /// A finger rolls as it lifts, so a touch is read from a moment before.
  void lift(Seconds time);

  /// From the pointer to where it was pressed.
  [[nodiscard]] Vec2 back() const { return anchor_ - history_.back().at; }
  /// From 0, where letting go does nothing, to 1, for a pull against `forwards` on the canvas.
  /// Where the edge of `window` is near, it quickens so as to reach 1 there.
  [[nodiscard]] double power(Vec2 forwards, Units full, Rect window) const;

 private:
  Vec2 anchor_;
  bool touch_;
  /// The readings so far, the present one last.
  std::vector<PointerEvent> history_;
  /// Where and since when the pointer has stayed.
  PointerEvent resting_ = history_.back();
};

/// A shorter pull is no pull, so that a click never shoots.
inline constexpr Units kPullSlack = 12;

}  // namespace crokinole
