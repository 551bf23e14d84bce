#pragma once

#include <optional>

#include "rules/mode.hpp"
#include "src/scene/camera.hpp"

namespace crokinole {

/// What the player does to the camera in one frame.
struct Steering {
  /// The board turns anticlockwise by x, and the eye rises by y.
  Vec2 orbit{0, 0};
  /// The logarithm of how much larger the board is to look.
  double zoom = 0;
  /// The point of the canvas to zoom in on, if not the hole.
  std::optional<Vec2> towards;
  /// It comes in steps, as from keys or a wheel, which need smoothing.
  bool stepped = false;
};

/// A low camera on part of the board, which shows at least `span` across.
struct CloseShot {
  Pose pose;
  Millimetres span = 0;

  bool operator==(const CloseShot&) const = default;
};

/// What a screen wants of the camera.
struct CameraWish {
  /// The seat that is nearest. With none, the camera stays at the last one.
  std::optional<Seat> seat;
  std::optional<CloseShot> close;
  /// A shot is being made, so no new move begins.
  bool still = false;
  /// It is made with the pointer, which a moving board would mislead, so a glide ends at once.
  bool pointed_at = false;
};

/// Moves the camera: to the view and the seat that are wanted, and as the player steers it.
class CameraRig {
 public:
  /// With `calm`, it cuts where it would glide. Returns whether it is on its way.
  bool update(View view, const CameraWish& wish, const Steering& steering, Seconds elapsed,
              bool calm);
  /// Where it now is, for a board that is fitted to `room` and seen in `stage`.
  const Camera& place(Rect room, Rect stage);
  /// Ends any glide.
  void cut() { glide_.reset(); }
  [[nodiscard]] bool gliding() const { return glide_.has_value(); }
  /// As it was last placed.
  [[nodiscard]] const std::optional<Camera>& camera() const { return shown_; }

  /// Whether the player has moved it from the view's own place.
  [[nodiscard]] bool strayed() const { return stray_ != Stray{}; }
  /// Whether it shows only part of the board.
  [[nodiscard]] bool magnified() const { return stray_.zoom > 1 || goal_.close; }
  void return_home();

 private:
  struct Goal {
    View view = View::top;
    Seat seat = Seat::south;
    std::optional<CloseShot> close;

    bool operator==(const Goal&) const = default;
  };
  struct Stray {
    Vec2 orbit{0, 0};
    double zoom = 1;
    Vec2 anchor{0, 0};

    bool operator==(const Stray&) const = default;
  };
  struct Glide {
    Camera from;
    Seconds length = 0;
    Seconds time = 0;
  };

  void glide(Seconds length);
  void steer(const Steering& steering);
  [[nodiscard]] Camera wanted(Rect room) const;

  Goal goal_;
  Stray stray_;
  std::optional<Glide> glide_;
  std::optional<Camera> shown_;
};

}  // namespace crokinole
