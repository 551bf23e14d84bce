#pragma once

#include "src/ui/board/scene_painter.hpp"
#include "src/ui/board_layout.hpp"
#include "src/ui/widgets.hpp"

namespace crokinole {

/// A screen's board: the camera that the player steers, and the picture through it.
class BoardView {
 public:
  /// Follows the camera's keys and gestures. Returns whether it is moving.
  bool update(const Input& input, Settings& settings, View view, const CameraWish& wish,
              Seconds elapsed);
  /// For a board under a dialog: the camera goes straight to its place.
  void rest(View view, const CameraWish& wish) { rig_.update(view, wish, {}, 0, true); }
  /// Draws the cloth and the empty board. It comes first in a frame.
  void draw_empty(const Ui& ui, const BoardLayout& layout);
  void paint(const Ui& ui, const BoardScene& scene) const;

  /// Where on the canvas the cards keep each side's 20s, if there are cards.
  void set_homes(const std::optional<PerSide<Vec2>>& homes) { homes_ = homes; }
  /// The same places on the board's plane; with no cards, off the board to the left.
  [[nodiscard]] PerSide<Vec2> homes() const;

  /// Returns a camera that has strayed, or else changes the view.
  void home_or_next_view(Settings& settings, View view);

  /// As the board was last drawn.
  [[nodiscard]] const std::optional<Camera>& camera() const { return rig_.camera(); }
  /// Whether the board reaches under the page's cards.
  [[nodiscard]] bool spills() const { return veil_ > 0; }
  /// Whether the player has orbited or zoomed away from the usual view.
  [[nodiscard]] bool strayed() const { return rig_.strayed(); }
  [[nodiscard]] bool gliding() const { return rig_.gliding(); }
  [[nodiscard]] const std::optional<NoticeRoom>& notice_room() const { return notice_room_; }

 private:
  CameraRig rig_;
  Rect window_;
  /// From 0 to 1: how dark the window is round a board that spills, so that words stay legible.
  double veil_ = 0;
  std::optional<PerSide<Vec2>> homes_;
  SceneRoom room_;
  std::optional<NoticeRoom> notice_room_;
};

}  // namespace crokinole
