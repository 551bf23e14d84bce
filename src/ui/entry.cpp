#include "src/ui/entry.hpp"

namespace crokinole {

bool draw_entry(const Ui& ui, Flow& flow, const Entry& entry) {
  constexpr Vec2 kPadding{16, 10};
  constexpr Units kTitle = 26;
  const Canvas& canvas = ui.canvas;
  const Rect rect = flow.next(
      kTitle + canvas.paragraph_height(flow.width() - 2 * kPadding.x, entry.about, Type::small) +
      2 * kPadding.y);
  const bool chosen = ui.widgets.tile(rect, entry.title, entry.look);
  Rect inside = rect.inset(kPadding.x, kPadding.y);
  Rect top = inside.cut_top(kTitle);
  canvas.text(top.cut_right(canvas.text_width(entry.state, Type::body), kGap), entry.state,
              Type::body, entry.state_colour);
  canvas.name(top, entry.title, Type::strong, entry.look == Look::disabled ? kQuiet : kText);
  canvas.paragraph(inside, entry.about, Type::small, kQuiet);
  return chosen;
}

}  // namespace crokinole
