#pragma once

#include "src/scene/camera.hpp"
#include "src/scene/input.hpp"

namespace crokinole {

/// How far a pull goes from no power to all of it. A small screen has room for less.
Units full_pull(const Camera& camera);

/// A pointer that is drawn back from where it was pressed. Once it comes to rest it holds its
/// reading, so that a hand which waits for the right moment does not change the shot. A finger
/// that then moves a little to one side turns it by a fifth as much, for fine aim.
class Pull {
 public:
  explicit Pull(const PointerEvent& press)
      : anchor_(press.at), touch_(press.touch), history_{press} {}

  void follow(const PointerEvent& event);
  /// A finger rolls as it lifts, so a touch is read from a moment before.
  void lift(Seconds time);

  [[nodiscard]] Vec2 anchor() const { return anchor_; }
  [[nodiscard]] bool touch() const { return touch_; }
  [[nodiscard]] bool fine() const { return fine_.has_value(); }
  /// From the pointer to where it was pressed.
  [[nodiscard]] Vec2 back() const { return anchor_ - history_.back().at; }
  /// From 0, where letting go does nothing, to 1, for a pull against `forwards` on the canvas.
  /// Where the edge of `window` is near, it quickens so as to reach 1 there.
  [[nodiscard]] double power(Vec2 forwards, Units full, Rect window) const;

 private:
  /// The finger and the reading, each from the anchor, as fine aim began.
  struct Fine {
    Vec2 finger;
    Vec2 reading;
  };

  /// Where a finger is taken to be. Fine aim fades out as it strays, and then ends.
  Vec2 geared(Vec2 finger);

  Vec2 anchor_;
  bool touch_;
  /// The readings so far, the present one last.
  std::vector<PointerEvent> history_;
  /// Where and since when the pointer has stayed.
  PointerEvent resting_ = history_.back();
  /// Where it was at the present reading.
  Vec2 read_at_ = anchor_;
  std::optional<Fine> fine_;
};

/// A shorter pull is no pull, so that a click never shoots.
inline constexpr Units kPullSlack = 12;

}  // namespace crokinole
