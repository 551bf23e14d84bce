#pragma once

#include "src/store/settings.hpp"
#include "src/ui/buttons.hpp"
#include "src/ui/notice_board.hpp"

namespace crokinole {

/// What a screen with a board on it holds.
struct PageContents {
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
};

/// The view that the player has chosen, or else the one that suits the window.
View view_in(Rect window, const Settings& settings);

/// Lays out a screen with a board on it, for any window.
class BoardPage {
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

  BoardPage(const Ui& ui, const PageContents& contents);

  [[nodiscard]] bool wide() const { return shape_ == Shape::wide; }
  [[nodiscard]] bool filled() const { return shape_ == Shape::filled; }
  [[nodiscard]] Rect board() const { return board_; }
  [[nodiscard]] Rect cards() const { return cards_; }
  /// What a magnified board may cover.
  [[nodiscard]] Rect stage() const;
  /// Where a banner takes the heading's place, if it does.
  [[nodiscard]] std::optional<Rect> banner() const;
  [[nodiscard]] NoticeRoom notice_room() const;

  void heading(std::string_view title, std::string_view subtitle) const;
  /// In a filled page, a few lines in the heading's place.
  void note(std::string_view words) const;
  /// A quiet line under the board. Only a wide window has room for it.
  void footnote(std::string_view words) const;
  /// The panels, which scroll, and the buttons that stay in view. Where there is one panel, it
  /// holds `first` and then `second`. The last button leaves the screen or opens its menu. `pinned`
  /// stays in view above `second`.
  void panels(const Flow::Filler& first, const Flow::Filler& second, const Buttons& buttons = {},
              const Flow::Filler& pinned = {}) const;

 private:
  bool lay_out_filled(Rect window);
  void corner_panels(const Flow::Filler& fill, const Buttons& buttons) const;
  bool lay_out_wide(Rect window);
  void lay_out_narrow(Rect window);
  /// A small page has them in one row if their words fit.
  [[nodiscard]] std::size_t buttons_across(std::span<const Button> row) const;
  [[nodiscard]] Units cards_height(bool roomy) const;

  Ui ui_;
  PageContents contents_;
  Shape shape_ = Shape::wide;
  Rect heading_;
  /// For the last button, where the heading is high enough.
  std::optional<Rect> corner_;
  Rect cards_;
  Rect board_;
  /// Only a wide page with two panels has a first.
  Rect first_;
  Rect panel_;
  /// Only a filled page keeps its buttons apart from the panel.
  Rect buttons_;
  Rect footnote_;
};

}  // namespace crokinole
