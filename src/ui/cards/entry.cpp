#include "src/ui/cards/entry.hpp"
#include "src/ui/cards/rival_face.hpp"

namespace crokinole {

void add_entry(Form& form, const Entry& entry) {
  static constexpr Vec2 kPadding{16, 10};
  static constexpr Units kTitle = 26;
  static constexpr Units kFace = 52;
  const Units indent = entry.rival.empty() ? 0 : kFace + 12;
  const auto face = [entry, indent](const Ui& ui, Rect rect) {
    Rect inside = rect.inset(kPadding.x, kPadding.y);
    draw_rival_face(ui.canvas, inside.cut_left(indent).at(0, 0.5) + Vec2(kFace / 2, 0), kFace / 2,
                    entry.rival);
    Rect top = inside.cut_top(kTitle);
    ui.canvas.text(top.cut_right(ui.canvas.text_width(entry.state, Type::body), kGap), entry.state,
                   Type::body, entry.state_colour);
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
             ui.draw(flow.next(std::max(kTitle + words, indent > 0 ? kFace : 0) + 2 * kPadding.y),
                     own[0]);
           });
}

}  // namespace crokinole
