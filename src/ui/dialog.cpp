#include "src/ui/buttons.hpp"
#include "src/ui/page.hpp"

namespace crokinole {

void draw_dialog(const Ui& ui, const Dialog& dialog) {
  const Canvas& canvas = ui.canvas;
  const Rect window = canvas.bounds();
  const bool small = window.w < 600 || window.h < 560;
  const Units margin = small ? 4 : 24;
  const Vec2 padding = small ? Vec2(12, 10) : Vec2(30, 26);
  const Units gap = small ? kGap : 16;
  const Units width = std::min(dialog.width, window.w - 2 * margin);
  const Units line = canvas.height_of(Type::heading) + 4;
  const Units aside =
      dialog.beside_title.empty() ? 0 : canvas.text_width(dialog.beside_title, Type::small) + kGap;
  const bool stacked =
      aside > 0 && canvas.text_width(dialog.title, Type::heading) + aside > width - 2 * padding.x;
  const Units title = line + (stacked ? canvas.height_of(Type::small) : 0);
  const std::size_t across = buttons_across(canvas, width - 2 * padding.x, dialog.footer,
                                            window.h < 480 && width > 600 ? 6 : 3);
  const Units buttons = buttons_height(dialog.footer.size(), across);

  const Units content = ui.widgets.content_height("dialog");
  const Units height =
      std::min(std::max(dialog.least_height, 2 * padding.y + title + content + buttons + 2 * gap),
               window.h - 2 * margin);
  Rect panel = Rect::around(window.centre(), width, height);
  panel.y = ui.widgets.steady_top(panel.y);
  panel.h = std::min(height, window.h - margin - panel.y);
  canvas.start_layer();
  canvas.fill(window, Colour::hex(0x070b0b).faded(0.66));
  draw_card(canvas, panel);

  Rect inside = panel.inset(padding.x, padding.y);
  Rect head = inside.cut_top(title, gap);
  canvas.text(stacked ? head.cut_bottom(title - line) : head.cut_right(aside), dialog.beside_title,
              Type::small, kAccent, stacked ? Align::left : Align::right);
  canvas.name(head, dialog.title, Type::heading);
  const Rect footer = inside.cut_bottom(buttons, gap);
  const auto fill = [&](Flow& flow) {
    dialog.body.draw(ui, flow);
    dialog.rows->draw(ui, flow);
  };
  if (std::abs(ui.widgets.scroll("dialog", inside, fill) - content) > 0.5)
    ui.widgets.lay_out_again();
  draw_buttons(ui, footer, dialog.footer, across);
}

}  // namespace crokinole
