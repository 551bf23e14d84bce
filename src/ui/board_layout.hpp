#pragma once

#include <optional>

#include "src/scene/input.hpp"
#include "src/store/settings.hpp"
#include "src/ui/notice_board.hpp"

namespace crokinole {

/// What a screen knows of the window when it says what its page holds.
struct Viewport {
  Rect window;
  /// See CanvasScale.
  double type_scale = 1;
  /// Of any board.
  View view = View::top;
  /// The one used last.
  Device device = Device::mouse;
};

/// What a page with a board on it needs room for.
struct RoomWanted {
  /// The widths of the panels on each side of the board in a wide window; 0 for no second one.
  Units first = 256;
  Units second = 256;
  /// How many players' cards there are. They take the first panel's place, or the foot of it.
  std::size_t cards = 0;
  /// In an upright window, the board shrinks to leave the panels this share of the height.
  double panel_share = 0.15;
  /// The game's own name, in place of a heading.
  bool titled = false;
  /// From the seat, in a wide window, the board may take all but the corners.
  bool may_fill = false;
  /// The top of the panel must stay in view, so notices go at its foot.
  bool notices_low = false;
};

/// The view that the player has chosen, or else the one that suits the window.
View view_in(Rect window, const Settings& settings);

inline constexpr Units kCornerCardHeight = 88;
inline Units corner_card_width(double type_scale) {
  return 340 * type_scale;
}

/// Where the parts of a page with a board go, in any window.
class BoardLayout {
 public:
  enum class Shape : std::uint8_t {
    /// The board from the seat, with the cards, a small panel and the buttons in the corners.
    filled,
    /// The board between two panels.
    wide,
    /// The board at full height, and all else in one column beside it.
    beside,
    /// The cards above the board, which is at full width, and all else below.
    upright,
  };

  BoardLayout(const Viewport& viewport, const RoomWanted& room);

  [[nodiscard]] bool wide() const { return shape == Shape::wide; }
  [[nodiscard]] bool filled() const { return shape == Shape::filled; }
  /// What a magnified board may cover.
  [[nodiscard]] Rect stage() const;
  /// Where a banner takes the heading's place, if it does.
  [[nodiscard]] std::optional<Rect> banner() const;
  [[nodiscard]] NoticeRoom notice_room() const;

  RoomWanted wanted;
  Shape shape = Shape::wide;
  Rect heading;
  /// For the last button, where the heading is high enough.
  std::optional<Rect> corner;
  Rect cards;
  Rect board;
  /// Only a wide page with two panels has a first.
  Rect first;
  Rect panel;
  /// Only a filled page keeps its buttons apart from the panel.
  Rect buttons;
  Rect footnote;

 private:
  bool lay_out_filled(Rect window);
  bool lay_out_wide(Rect window);
  void lay_out_narrow(Rect window);
  void lay_out_upright_title(Rect column);
  [[nodiscard]] Units cards_height(bool roomy) const;

  Viewport viewport_;
};

}  // namespace crokinole
