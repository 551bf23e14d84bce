#include "src/ui/page.hpp"

#include <unordered_map>

namespace crokinole {

Page::Page(Dialog dialog, const std::optional<Paints>& paints) : paints_(paints) {
  Dialog& own = contents_.emplace<Dialog>(std::move(dialog));
  list({&own.body.controls(), &own.footer});
}

Page::Page(BoardPage page, const Paints& paints) : paints_(paints) {
  BoardPage& own =
      *contents_.emplace<std::unique_ptr<BoardPage>>(std::make_unique<BoardPage>(std::move(page)));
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

void Page::draw(const Ui& ui, BoardView& board) const {
  ui.widgets.begin_drawing();
  if (paints_) ui.painter.set_paints(*paints_);
  if (const auto* dialog = std::get_if<Dialog>(&contents_)) draw_dialog(ui, *dialog);
  if (const auto* page = std::get_if<std::unique_ptr<BoardPage>>(&contents_))
    draw_board_page(ui, **page, board);
}

}  // namespace crokinole
