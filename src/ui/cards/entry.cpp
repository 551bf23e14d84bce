#include "src/ui/cards/entry.hpp"
#include "src/ui/cards/badge.hpp"

namespace crokinole {

std::function<void(const Canvas&, Rect)> badge_icon(std::string_view bot) {
  return [name = std::string(bot)](const Canvas& canvas, Rect square) {
    draw_badge(canvas, square.centre(), square.w / 2, name);
  };
}

void add_entry(Form& form, const Entry& entry) {
  static constexpr Vec2 kPadding{14, 8};
  static constexpr auto kTitle = [](const Canvas& canvas) {
    return std::max(26.0, canvas.height_of(Type::strong));
  };
  static constexpr Units kFace = 48;
  const Units indent = entry.icon ? kFace + 12 : 0;
  const auto face = [entry](const Ui& ui, Rect rect) {
    Rect inside = rect.inset(kPadding.x, kPadding.y);
    if (entry.icon)
      entry.icon(ui.canvas, Rect::around(inside.cut_left(kFace, 12).centre(), kFace, kFace));
    Rect top = inside.cut_top(kTitle(ui.canvas));
    ui.canvas.text(
        top.cut_right(ui.canvas.text_width(entry.state, Type::body) / ui.canvas.enlargement() + 2,
                      kGap),
        entry.state, Type::body, entry.state_colour);
    ui.canvas.name(top, tr(entry.title), Type::strong,
                   entry.look == Look::disabled ? kQuiet : kText);
    ui.canvas.paragraph(inside, entry.about, Type::small, kQuiet);
  };
  form.add({button(entry.title, entry.look, entry.choose)
                .known_as(entry.id.empty() ? in_english(entry.title) : entry.id)
                .with_value(entry.state.empty() ? entry.about : entry.state + " · " + entry.about)
                .with_face(face)
                .focused_if(entry.starts_focused)},
           [about = entry.about, indent](const Ui& ui, Flow& flow, std::span<const Control> own) {
             const Units words = ui.canvas.paragraph_height(flow.width() - 2 * kPadding.x - indent,
                                                            about, Type::small);
             ui.draw(flow.next(std::max(kTitle(ui.canvas) + words, indent > 0 ? kFace : 0) +
                               2 * kPadding.y),
                     own[0]);
           });
}

}  // namespace crokinole
