#include "src/screens/screen_stack.hpp"

namespace crokinole {

void ScreenStack::close(std::size_t count) {
  for (; count > 0 && !screens_.empty(); --count) screens_.pop_back();
}

void ScreenStack::push(ScreenPtr screen) {
  screens_.push_back({std::move(screen), Widgets(canvas_)});
}

void ScreenStack::draw_covered(const Viewport& viewport, BoardPainter& painter) {
  const std::size_t last = screens_.size() - 1;
  std::size_t base = last;
  while (screens_[base].screen->kind() >= Screen::Kind::dialog) --base;
  for (std::size_t index = base; index < last; ++index) {
    if (index != base && (index + 1 != last || top().screen->kind() != Screen::Kind::pop_up))
      continue;
    auto& [screen, widgets] = screens_[index];
    // It may never have been on top, and the window may have changed its shape.
    if (index == base) screen->board().rest(viewport.view, screen->camera_wish(viewport.view));
    screen->page(viewport).draw({canvas_, painter, widgets}, screen->board());
  }
}

}  // namespace crokinole
