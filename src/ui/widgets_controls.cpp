#include <fmt/format.h>

#include "src/ui/widgets.hpp"

namespace crokinole {

namespace {

using Kind = PointerEvent::Kind;

constexpr Units kPadding = 12;
constexpr Units kArrowRoom = 16;

/// The same for every row of one width, so that their arrows line up.
Units value_room(Rect row) {
  return std::min(220.0, 0.54 * row.w);
}

}  // namespace

void Widgets::plate(Rect rect, const State& state, Look look) const {
  Colour fill = look == Look::primary ? kAccent : kControl;
  if (look == Look::selected) fill = kControl.towards(kAccent, 0.16);
  if (state.hovered || state.held) fill = fill.towards(kWhite, look == Look::primary ? 0.18 : 0.06);
  canvas_.fill(rect, fill, kRounding);
  if (look == Look::selected) canvas_.outline(rect, kAccent, kRounding);
  if (state.focused) canvas_.outline(rect.inset(-3, -3), kText, kRounding + 3, 2);
}

bool Widgets::tile(Rect rect, std::string_view label, Look look) {
  if (look == Look::disabled) {
    canvas_.outline(rect, kOutline, kRounding);
    items_.push_back({std::string(label), rect, canvas_.visible(), pane_, false});
    return false;
  }
  if (look == Look::primary) start_on_next();
  const State state = item(rect, label, Keys::focus);
  plate(rect, state, look);
  return state.activated;
}

bool Widgets::spot(Rect rect, std::string_view label) {
  return item(rect, label, Keys::none).activated;
}

bool Widgets::button(Rect rect, std::string_view label, Look look) {
  const bool used = tile(rect, label, look);
  const Colour colour =
      look == Look::disabled ? kQuiet.faded(0.55) : (look == Look::primary ? kPanel : kText);
  canvas_.text(rect.inset(rect.w < 80 ? 1 : 6, 0), label,
               look == Look::primary ? Type::strong : Type::body, colour, Align::centre);
  return used;
}

Widgets::Holding Widgets::hold_button(Rect rect, std::string_view label) {
  const std::size_t index = items_.size();
  if (button(rect, label, Look::primary)) return Holding::let_go;
  if (held_ != index || input_.has(Kind::release)) return Holding::no;
  return input_.has(Kind::press) ? Holding::begun : Holding::going_on;
}

Rect Widgets::labelled(Rect rect, std::string_view label, Units room) const {
  Rect rest = rect.inset(kPadding, 0);
  canvas_.text(rest.cut_left(rest.w - room - 4, 4), label, Type::body, kQuiet);
  return rest;
}

void Widgets::draw_arrows(Rect value) const {
  for (const double side : {-1.0, 1.0}) {
    const Vec2 tip = value.centre() + Vec2(side * (value.w / 2 - 2), 0);
    canvas_.path(std::array{tip + Vec2(-6 * side, -6), tip, tip + Vec2(-6 * side, 6)}, kAccent, 2);
  }
}

bool Widgets::choice(Rect rect, std::string_view label, std::size_t& index,
                     std::span<const std::string> options, bool short_form) {
  constexpr std::size_t kMostStepped = 3;
  const bool opens = options.size() > kMostStepped;
  const std::size_t before = index = std::min(index, options.size() - 1);
  const State state = item(rect, label, opens ? Keys::focus : Keys::steps);
  plate(rect, state, Look::plain);
  const Rect value = short_form ? rect.inset(kPadding, 0) : labelled(rect, label, value_room(rect));
  if (opens) {
    index = picked(label, options.size()).value_or(index);
    if (state.activated) opening_ = {std::string(label), {options.begin(), options.end()}, index};
    const Vec2 tip = value.at(1, 0.5) + Vec2(-7, 3);
    canvas_.path(std::array{tip + Vec2(-6, -6), tip, tip + Vec2(6, -6)}, kAccent, 2);
  } else {
    const bool on_left_arrow =
        state.held && std::abs(input_.pointer.x - value.x - 5) < kLeastTarget / 2;
    const int step = state.activated ? (on_left_arrow ? -1 : 1) : state.step;
    if (step != 0) index = (index + (step > 0 ? 1 : options.size() - 1)) % options.size();
    draw_arrows(value);
  }
  canvas_.name(value.inset(kArrowRoom, 0), options[index], Type::body, kText, Align::centre);
  return index != before;
}

std::optional<std::size_t> Widgets::menu(Rect rect, std::string_view label,
                                         std::span<const std::string> options) {
  if (button(rect, label))
    opening_ = {std::string(label), {options.begin(), options.end()}, options.size()};
  return picked(label, options.size());
}

bool Widgets::number(Rect rect, std::string_view label, int& value, int low, int high,
                     std::string_view suffix) {
  const int before = value;
  const State state = item(rect, label, Keys::steps);
  plate(rect, state, Look::plain);
  // Each arrow and the number between them is a target of its own.
  const Rect shown =
      labelled(rect, label,
               rect.w < 300 && suffix.empty() ? 3 * kLeastTarget - 2 * kPadding : value_room(rect));
  int step = state.step;
  if (state.activated && state.held) {
    const Units reach = kLeastTarget - kPadding;
    step = int{input_.pointer.x > shown.right() - reach} -
           int{std::abs(input_.pointer.x - shown.x - reach + kLeastTarget / 2) < kLeastTarget / 2};
  }
  if (step != 0) value = std::clamp(value + step, low, std::max(high, before));
  if (const auto index = picked(label, static_cast<std::size_t>(high - low) + 1))
    value = low + static_cast<int>(*index);
  if (state.activated && step == 0) {
    opening_ = {std::string(label), {}, static_cast<std::size_t>(value - low)};
    for (int each = low; each <= high; ++each) opening_->options.push_back(std::to_string(each));
  }
  draw_arrows(shown);
  canvas_.text(shown.inset(kArrowRoom, 0), fmt::format("{}{}", value, suffix), Type::body, kText,
               Align::centre);
  return value != before;
}

bool Widgets::one_of(Rect rect, std::string_view label, std::size_t& index, std::size_t count) {
  int place = static_cast<int>(index) + 1;
  const bool changed =
      number(rect, label, place, 1, static_cast<int>(count), fmt::format(" of {}", count));
  index = static_cast<std::size_t>(place - 1);
  return changed;
}

bool Widgets::toggle(Rect rect, std::string_view label, bool& value) {
  const State state = item(rect, label, Keys::steps);
  const bool used = state.activated || state.step != 0;
  if (used) value = !value;
  plate(rect, state, Look::plain);
  const Rect track = Rect::around(labelled(rect, label, 44).centre(), 44, 24);
  canvas_.fill(track, value ? kAccent : kPanel, 12);
  canvas_.dot(track.centre() + Vec2(value ? 10 : -10, 0), 9, value ? kPanel : kQuiet);
  return used;
}

bool Widgets::slider(Rect rect, std::string_view label, double& value, Range range, double step,
                     std::string_view shown) {
  const State state = item(rect, label, Keys::steps);
  plate(rect, state, Look::plain);
  Rect bar = rect.inset(kPadding, 0);
  if (!shown.empty()) {
    // The words go above the bar, where its grip cannot hide them.
    bar = bar.inset(0, 3);
    Rect words = bar.cut_top(21);
    canvas_.text(words.cut_right(canvas_.text_width(shown, Type::small), kGap), shown, Type::small);
    canvas_.text(words, label, Type::small, kQuiet);
  }
  bar = Rect::around(bar.centre(), bar.w - 14, 6);

  const double before = value;
  if (state.step != 0) value = std::clamp(value + state.step * step, range.low, range.high);
  // A finger may be starting to scroll.
  if (state.held && input_.device != Device::touch) scrolling_.give_up_drag();
  if (state.held && !input_.control && (state.activated || !scrolling_.undecided())) {
    value = std::lerp(range.low, range.high, progress(input_.pointer.x, bar.x, bar.w));
    if (!shown.empty()) value = std::clamp(std::round(value / step) * step, range.low, range.high);
  }
  const double share = progress(value, range.low, range.high - range.low);
  draw_bar(canvas_, bar, share, kAccent, kPanel);
  canvas_.dot(bar.at(share, 0.5), shown.empty() ? 9 : 7, kText);
  return value != before;
}

}  // namespace crokinole
