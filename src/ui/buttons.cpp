#include "src/ui/buttons.hpp"

namespace crokinole {

std::size_t rows_for(std::size_t buttons, std::size_t across) {
  return (buttons + across - 1) / across;
}

Units rows_height(std::size_t rows) {
  return std::max(0.0, static_cast<double>(rows) * (kRowHeight + kGap) - kGap);
}

void draw_buttons(Widgets& widgets, Rect area, std::span<const Button> buttons,
                  std::size_t across) {
  const Button* pressed = nullptr;
  for (std::size_t rows = rows_for(buttons.size(), across); rows > 0; --rows) {
    const Rect row = area.cut_top(kRowHeight, kGap);
    const std::size_t count = buttons.size() / rows;
    for (std::size_t i = 0; i < count; ++i) {
      const Button& button = buttons[i];
      if (widgets.button(row.column(i, count, count > 4 ? 4 : kGap), button.label, button.look) ||
          (button.back && widgets.back_pressed()))
        pressed = &button;
    }
    buttons = buttons.subspan(count);
  }
  if (pressed != nullptr) pressed->action();
}

void draw_buttons(Widgets& widgets, Flow& flow, const Buttons& buttons, std::size_t across,
                  Units least) {
  flow.columns(1);
  across = std::clamp<std::size_t>(static_cast<std::size_t>((flow.width() + kGap) / (least + kGap)),
                                   1, across);
  draw_buttons(widgets, flow.next(rows_height(rows_for(buttons.size(), across))), buttons, across);
}

}  // namespace crokinole
