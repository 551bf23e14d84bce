#pragma once

#include <memory>
#include "src/scene/board_scene.hpp"
#include "src/ui/board_layout.hpp"
#include "src/ui/cards/player_cards.hpp"
#include "src/ui/form.hpp"

namespace crokinole {

class BoardView;

/// A panel over the dimmed window, as high as its body needs, with its footer always in view.
struct Dialog {
  std::string title;
  /// Where there is room. On a small screen it folds, and its body scrolls.
  Units width = 560;
  /// For a dialog whose buttons should hold still as its body changes.
  Units least_height = 0;
  Form body;
  Controls footer;
  /// A few quiet words at the title's right, or under it where there is no room.
  std::string beside_title;
  /// A long list after the body, which its screen keeps from frame to frame.
  std::shared_ptr<Form> rows = std::make_shared<Form>();
};

/// A board, with the words and the panels round it.
struct BoardPage {
  BoardLayout layout;
  /// What is on the board, given where each side's 20s fly to.
  std::function<BoardScene(const PerSide<Vec2>& homes)> scene;
  std::string title;
  std::string subtitle;
  /// In a filled page, a few lines in the heading's place.
  std::string note;
  /// A quiet line under the board. Only a wide window has room for it.
  std::string footnote;
  std::optional<CardsReading> cards;
  /// Stays in view above `second`.
  Form pinned;
  /// The panels, which scroll. Where there is only one, it holds `first` and then `second`.
  Form first;
  Form second;
  /// These stay in view. The last leaves the screen, or opens its menu.
  Controls buttons;
  /// For a screen reader: the board and the cards in words, and what to say as soon as it appears.
  std::string description;
  std::vector<std::string> news;
  /// What the last press led to. It is said after the news, and again if it is asked for again.
  std::string answer;
  /// Is drawn over all the rest.
  std::function<void(const Ui&)> overlay;
};

/// All that a screen shows and offers at one moment. Drawing, input, tests and whatever reads the
/// screen aloud all take its controls from here.
class Page {
 public:
  /// With nothing on it.
  Page() = default;
  /// Without `paints`, its discs are as on the page below it.
  Page(Dialog dialog, const std::optional<Paints>& paints = std::nullopt);
  Page(BoardPage page, const Paints& paints = kUsualPaints);

  [[nodiscard]] const ControlList& controls() const { return controls_; }
  [[nodiscard]] std::string title() const;
  [[nodiscard]] std::span<const std::string> news() const;
  [[nodiscard]] std::string answer() const { return board_page_ ? board_page_->answer : ""; }
  /// `board` is the camera of the page's screen.
  void draw(const Ui& ui, BoardView& board) const;

 private:
  /// Where two have one id, the later gets a number.
  void list(std::initializer_list<Controls*> groups);

  /// It has one of these at most. They stay where they are, as `controls_` points into them.
  std::unique_ptr<Dialog> dialog_;
  std::unique_ptr<BoardPage> board_page_;
  std::optional<Paints> paints_;
  ControlList controls_;
};

void draw_dialog(const Ui& ui, const Dialog& dialog);
void draw_board_page(const Ui& ui, const BoardPage& page, BoardView& board);

}  // namespace crokinole
