#pragma once

#include "src/scene/rect.hpp"
#include "src/store/table_look.hpp"

namespace crokinole {

/// Where the board is seen from. The default is straight above, with no perspective.
struct Pose {
  /// The point on the board that is looked at.
  Vec2 focus{0, 0};
  /// How far the board seems turned, anticlockwise.
  Radians turn = 0;
  /// Up from the level.
  Radians pitch = kPi / 2;
  /// One over the eye's distance from the focus, in millimetres.
  double nearness = 0;

  bool operator==(const Pose&) const = default;
};

/// The usual pose for a view. From the seat it is steeper in a room that is not wide, to fill it.
Pose pose_for(View view, Rect room, Radians turn = 0);

/// Projects the board onto the canvas, and the pointer back onto the board.
class Camera {
 public:
  Camera() = default;

  /// The largest whole board that fits.
  static Camera whole_board(Rect room, const Pose& pose = {});
  /// With the focus in the middle of `room`, and `span` across it there.
  static Camera close_up(Rect room, const Pose& pose, Millimetres span);
  /// On the way from this camera to another.
  [[nodiscard]] Camera towards(const Camera& other, double share) const;
  /// The same picture, of which only this part can be seen.
  [[nodiscard]] Camera cropped(Rect seen) const;
  /// Magnified about a point on the board, which keeps its place.
  [[nodiscard]] Camera zoomed(Vec2 anchor, double times) const;

  [[nodiscard]] Vec2 project(Vec2 at, Millimetres height = 0) const;
  /// A point above the horizon comes back as one very far away.
  [[nodiscard]] Vec2 unproject(Vec2 point, Millimetres height = 0) const;
  /// Of something that lies across the view at `at`.
  [[nodiscard]] Units size_of(Millimetres length, Vec2 at) const;
  [[nodiscard]] Millimetres length_of(Units size, Vec2 at) const { return size / size_of(1, at); }

  /// A short step on the board at `at` as it looks on the canvas, and the reverse.
  [[nodiscard]] Vec2 step_seen(Vec2 at, Vec2 step) const;
  [[nodiscard]] Vec2 step_unseen(Vec2 at, Vec2 step) const;
  /// A direction on the board as the viewer faces it: x to the right, and y nearer.
  [[nodiscard]] Vec2 faced(Vec2 direction) const {
    return rotated(direction, pose_.turn) * Vec2(1, -1);
  }

  /// How far a point of the canvas is from the axis of a disc, which has a top as well as a foot.
  [[nodiscard]] Millimetres distance_to_disc(Vec2 point, Vec2 disc) const;
  /// The box round something that stands on the board.
  [[nodiscard]] Rect box_of(Vec2 at, Millimetres radius, Millimetres height) const;
  /// The same for the whole board, as far as it is in front of the eye.
  [[nodiscard]] Rect outline() const;
  /// Whether any of the playing surface is seen in `rect`.
  [[nodiscard]] bool shows_surface_in(Rect rect) const;
  /// The point of the board, this far from the hole, that is farthest from the viewer.
  [[nodiscard]] Vec2 far_side(Millimetres radius) const {
    return rotated({0, radius}, -pose_.turn);
  }

  [[nodiscard]] const Pose& pose() const { return pose_; }
  [[nodiscard]] Rect room() const { return room_; }
  /// How wide the board would be from above. Gestures are measured by it, so that no view or zoom
  /// changes their feel.
  [[nodiscard]] Units board_size() const { return board_size_; }

  bool operator==(const Camera&) const = default;

 private:
  Camera(Rect room, const Pose& pose)
      : pose_(pose), room_(room), board_size_(std::min(room.w, room.h)) {}

  /// How many times farther a point is than the focus; `from_focus` is in the turned frame.
  [[nodiscard]] double depth_of(Vec2 from_focus, Millimetres height) const;

  Pose pose_;
  Rect room_;
  Units board_size_ = 1;
  /// The focus on the canvas, and the scale there.
  Vec2 origin_{0, 0};
  double units_per_mm_ = 1;
};

}  // namespace crokinole
