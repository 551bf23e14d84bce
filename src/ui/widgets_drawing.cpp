#include <algorithm>

#include "src/scene/easing.hpp"
#include "src/ui/widgets.hpp"
#include "text/text.hpp"

namespace crokinole {

// How each kind of control looks.

namespace {

constexpr Units kPadding = 12;
constexpr Units kArrowRoom = 16;

/// Each draws on a control's plate, and returns its track.
struct ControlPainter {
  const Ui& ui;
  Rect rect;
  const Control& control;

  /// The same for every row of one width, so that their arrows line up.
  [[nodiscard]] Units value_room() const { return std::min(220.0, 0.54 * rect.w); }

  /// Draws the label in the row's left part, and returns the rest, which is about `room` wide.
  [[nodiscard]] Rect labelled(Units room) const {
    Rect rest = rect.inset(kPadding, 0);
    ui.canvas.text(rest.cut_left(rest.w - room - 4, 4), control.label, Type::body, kQuiet);
    return rest;
  }

  void draw_arrows(Rect value) const {
    for (const double side : {-1.0, 1.0}) {
      const Vec2 tip = value.centre() + Vec2(side * (value.w / 2 - 2), 0);
      ui.canvas.path(std::array{tip + Vec2(-6 * side, -6), tip, tip + Vec2(-6 * side, 6)}, kAccent,
                     2);
    }
  }

  [[nodiscard]] Rect draw_face() const {
    const bool primary = control.look == Look::primary;
    if (control.face) {
      control.face(ui, rect);
    } else {
      ui.canvas.text(label_room(rect), control.label, primary ? Type::strong : Type::body,
                     control.enabled() ? (primary ? kPanel : kText) : kQuiet.faded(0.7),
                     Align::centre);
    }
    return rect;
  }

  Rect operator()(const role::Button& /*button*/) const { return draw_face(); }
  Rect operator()(const role::HoldButton& /*button*/) const { return draw_face(); }
  Rect operator()(const role::Spot& /*spot*/) const { return rect; }
  Rect operator()(const role::TextField& /*field*/) const { return rect; }

  Rect operator()(const role::Toggle& toggle) const {
    const Rect track = Rect::around(labelled(44).centre(), 44, 24);
    ui.canvas.fill(track, toggle.on ? kAccent : kPanel, 12);
    ui.canvas.dot(track.centre() + Vec2(toggle.on ? 10 : -10, 0), 9, toggle.on ? kPanel : kQuiet);
    return track;
  }

  Rect operator()(const role::Choice& choice) const {
    if (!choice.chosen) return draw_face();
    const Rect value = choice.shows_label ? labelled(value_room()) : rect.inset(kPadding, 0);
    const Vec2 tip = value.at(1, 0.5) + Vec2(-7, 3);
    if (choice.opens())
      ui.canvas.path(std::array{tip + Vec2(-6, -6), tip, tip + Vec2(6, -6)}, kAccent, 2);
    if (!choice.opens()) draw_arrows(value);
    ui.canvas.name(value.inset(kArrowRoom, 0), control.value, Type::body, kText, Align::centre);
    return value;
  }

  Rect operator()(const role::Number& number) const {
    const bool bare = control.value == std::to_string(number.now);
    const Rect value =
        labelled(rect.w < 300 && bare ? 3 * kLeastTarget - 2 * kPadding : value_room());
    draw_arrows(value);
    ui.canvas.text(value.inset(kArrowRoom, 0), control.value, Type::body, kText, Align::centre);
    return value;
  }

  Rect operator()(const role::Slider& slider) const {
    const Canvas& canvas = ui.canvas;
    Rect bar = rect.inset(kPadding, 0);
    if (!control.value.empty()) {
      // The words go above the bar, where its grip cannot hide them.
      bar = bar.inset(0, 3);
      Rect words = bar.cut_top(21 + 0.6 * (rect.h - kRowHeight));
      canvas.text(words.cut_right(canvas.text_width(control.value, Type::small), kGap),
                  control.value, Type::small);
      canvas.text(words, control.label, Type::small, kQuiet);
    }
    bar = Rect::around(bar.centre(), bar.w - 14, 6);
    const double share =
        progress(slider.now, slider.range.low, slider.range.high - slider.range.low);
    draw_bar(canvas, bar, share, kAccent, kPanel);
    canvas.dot(bar.at(share, 0.5), control.value.empty() ? 9 : 7, kText);
    return bar;
  }
};

void draw_plate(const Canvas& canvas, Rect rect, Look look, bool lit, bool focused) {
  if (look == Look::disabled) return canvas.outline(rect, kOutline, kRounding);
  Colour fill = look == Look::primary ? kAccent : kControl;
  if (look == Look::selected) fill = kControl.towards(kAccent, 0.11);
  if (lit) fill = fill.towards(kWhite, look == Look::primary ? 0.18 : 0.06);
  canvas.fill(rect, fill, kRounding);
  if (look == Look::selected) canvas.outline(rect, kAccent, kRounding);
  if (focused) canvas.outline(rect.inset(-3, -3), kText, kRounding + 3, 2);
}

}  // namespace

void Widgets::draw(const Ui& ui, Rect rect, const Control& control) {
  const auto* field = std::get_if<role::TextField>(&control.role);
  const bool starts_typing = field != nullptr && field->starts_typing &&
                             input_.device != Device::gamepad &&
                             std::ranges::count(earlier_fields_, control.id) == 0;
  if (starts_typing) typing_ = {control.id, control.value};
  if (starts_typing || (seeking_primary_ && control.enabled() &&
                        (control.starts_focused || control.look == Look::primary))) {
    focus_ = control.id;
    seeking_primary_ = false;
    revealing_ = true;
  }
  if (revealing_ && focus_ == control.id) reveal_focus(rect);

  const bool hovered =
      input_.device == Device::mouse && rect.within(canvas_.visible()).holds(input_.pointer);
  const bool by_keys =
      menu_keys_ && (input_.device == Device::keyboard || input_.device == Device::gamepad);
  // The focus ring reaches a little beyond the plate.
  const bool in_view = rect.inset(-kGap, -kGap).meets(canvas_.visible());
  if (in_view && !std::holds_alternative<role::Spot>(control.role))
    draw_plate(canvas_, rect, control.look, hovered || held_ == control.id,
               by_keys && focus_ == control.id);
  Rect track;
  canvas_.silently([&] { track = std::visit(ControlPainter{ui, rect, control}, control.role); },
                   control.id);
  placed_.push_back(
      {control.id, control.role.index(), control.enabled(), rect, track, canvas_.visible(), pane_});
  if (field != nullptr) canvas_.silently([&] { draw_field(rect, control, *field); });
}

void Widgets::draw_field(Rect rect, const Control& control, const role::TextField& field) {
  const bool editing = typing_ && typing_->id == control.id;
  if (editing && typing_->edit == Edit::going_on) {
    typing_->edit = edit_text(rect, control, field.most_bytes);
    // The text is edited over everything, so a field that has scrolled away is given up.
    if (typing_->started && rect.within(canvas_.visible()).h < rect.h - 1)
      typing_->edit = Edit::ended;
  }
  const Rect inside = rect.inset(kFieldPadding, 6);
  canvas_.line(inside.at(0, 1), inside.at(1, 1), editing ? kAccent : kQuiet.faded(0.35));
  if (editing) return;
  const bool empty = control.value.empty();
  canvas_.name(inside.inset(0, 4), empty ? control.label : printable(control.value), Type::body,
               empty ? kQuiet : kText);
}

}  // namespace crokinole
