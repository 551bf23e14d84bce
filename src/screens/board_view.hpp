#pragma once

#include "src/ui/board_page.hpp"
#include "src/ui/graphics/scene_painter.hpp"

namespace crokinole {

/// A screen's board: the camera that the player steers, and the picture through it.
class BoardView {
 public:
  /// Follows the camera's keys and gestures. Returns whether it is moving.
  bool update(const Input& input, Settings& settings, View view, const CameraWish& direction,
              Seconds elapsed);
  /// For a board under a dialog: the camera goes straight to its place.
  void rest(View view, const CameraWish& direction) { rig_.update(view, direction, {}, 0, true); }
  /// Draws the cloth and the empty board. It comes first in a frame.
  const Camera& draw(const Ui& ui, const BoardPage& page);
  void paint(const Ui& ui, const BoardScene& scene) const;

  /// Returns a camera that has strayed, or else changes the view.
  void home_or_next_view(Settings& settings, View view);

  /// As the board was last drawn.
  [[nodiscard]] const std::optional<Camera>& camera() const { return rig_.camera(); }
  /// Whether the board reaches under the page's cards.
  [[nodiscard]] bool spills() const { return veil_ > 0; }
  [[nodiscard]] bool gliding() const { return rig_.gliding(); }
  [[nodiscard]] const std::optional<NoticeRoom>& notice_room() const { return notice_room_; }

 private:
  CameraRig rig_;
  Rect window_;
  /// From 0 to 1: how dark the window is round a board that spills, so that words stay legible.
  double veil_ = 0;
  SceneRoom room_;
  std::optional<NoticeRoom> notice_room_;
};

}  // namespace crokinole
