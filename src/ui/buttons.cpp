#include "src/ui/buttons.hpp"

#include <algorithm>

namespace crokinole {

namespace {

std::size_t rows_for(std::size_t buttons, std::size_t across) {
  return (buttons + across - 1) / across;
}

/// Calls `place` with each button's part of `area`.
void arrange(Rect area, std::span<const Control> buttons, std::size_t across,
             const std::function<void(Rect, const Control&)>& place) {
  for (std::size_t rows = rows_for(buttons.size(), across); rows > 0; --rows) {
    const Rect row = area.cut_top(kRowHeight, kGap);
    const std::size_t count = buttons.size() / rows;
    for (std::size_t i = 0; i < count; ++i)
      place(row.column(i, count, count > 4 ? 4 : kGap), buttons[i]);
    buttons = buttons.subspan(count);
  }
}

}  // namespace

std::size_t buttons_across(const Canvas& canvas, Units width, std::span<const Control> buttons,
                           std::size_t wanted) {
  for (; wanted > 1; --wanted) {
    bool all_fit = true;
    arrange({0, 0, width, 0}, buttons, wanted, [&](Rect rect, const Control& button) {
      all_fit = all_fit && rect.w >= kLeastTarget &&
                (button.face || canvas.fits(label_room(rect), button.label));
    });
    if (all_fit) break;
  }
  return wanted;
}

Units buttons_height(std::size_t buttons, std::size_t across) {
  return std::max(0.0, static_cast<double>(rows_for(buttons, across)) * (kRowHeight + kGap) - kGap);
}

void draw_buttons(const Ui& ui, Rect area, std::span<const Control> buttons, std::size_t across) {
  arrange(area, buttons, across, [&](Rect rect, const Control& button) { ui.draw(rect, button); });
}

}  // namespace crokinole
