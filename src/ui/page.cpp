#include "src/ui/page.hpp"

#include <unordered_map>

namespace crokinole {

Page::Page(Dialog dialog, const std::optional<Paints>& paints)
    : dialog_(std::make_unique<Dialog>(std::move(dialog))), paints_(paints) {
  list({&dialog_->body.controls(), &dialog_->rows->controls(), &dialog_->footer});
}

Page::Page(BoardPage page, const Paints& paints)
    : board_page_(std::make_unique<BoardPage>(std::move(page))), paints_(paints) {
  BoardPage& own = *board_page_;
  list({&own.pinned.controls(), &own.first.controls(), &own.second.controls(), &own.buttons});
}

void Page::list(std::initializer_list<Controls*> groups) {
  std::unordered_map<std::string, int> seen;
  for (Controls* group : groups) {
    for (Control& control : *group) {
      if (const int times = ++seen[control.id]; times > 1)
        control.id += "\n" + std::to_string(times);
      controls_.push_back(&control);
    }
  }
}

std::string Page::title() const {
  if (dialog_) return dialog_->title;
  return board_page_ ? board_page_->title : "";
}

std::span<const std::string> Page::news() const {
  return board_page_ ? board_page_->news : std::span<const std::string>();
}

void Page::draw(const Ui& ui, BoardView& board) const {
  ui.widgets.begin_drawing();
  if (paints_) ui.painter.set_paints(*paints_);
  if (dialog_) draw_dialog(ui, *dialog_);
  if (board_page_) draw_board_page(ui, *board_page_, board);
}

}  // namespace crokinole
