#include "src/ui/widgets.hpp"

#include <fmt/core.h>

#include <imgui.h>

#include <utility>

#include "src/ui/ui.hpp"

namespace crokinole {

namespace {

using Kind = PointerEvent::Kind;
constexpr Units kPadding = 14;
constexpr Units kNumberRoom = 84;

/// The same for every row of one width, so that their arrows line up.
Units value_room(Rect row) {
  return std::min(220.0, 0.56 * row.w);
}

}  // namespace

void Widgets::reset() {
  items_.clear();
  reserved_.clear();
  focus_ = 0;
  seeking_primary_ = true;
  held_.reset();
}

void Widgets::begin(const Input& input, bool menu_keys) {
  if (input_.has(Kind::release) || input_.has(Kind::cancel)) held_.reset();
  input_ = input;
  menu_keys_ = menu_keys;
  count_ = items_.size();
  drawn_ = std::exchange(items_, {});
  drawn_.insert(drawn_.end(), reserved_.begin(), reserved_.end());
  reserved_.clear();
  if (!menu_keys) input_.menu_key.reset();
  if (count_ == 0) return;

  seeking_primary_ = false;
  focus_ = std::min(focus_, count_ - 1);
  const bool next = input_.menu_key == MenuKey::down ||
                    (input_.menu_key == MenuKey::right && !focus_takes_steps_);
  const bool previous =
      input_.menu_key == MenuKey::up || (input_.menu_key == MenuKey::left && !focus_takes_steps_);
  if (!next && !previous) return;
  focus_ = (focus_ + (next ? 1 : count_ - 1)) % count_;
  input_.menu_key.reset();
  if (ImGui::GetIO().WantTextInput) ImGui::SetWindowFocus(nullptr);
}

bool Widgets::covers(Vec2 point) const {
  return std::ranges::any_of(drawn_, [&](const Item& each) { return each.rect.holds(point); });
}

std::string Widgets::focused_label() const {
  return focus_ < count_ ? drawn_[focus_].label : "";
}

Widgets::State Widgets::item(Rect rect, std::string_view label, bool takes_steps) {
  const std::size_t index = items_.size();
  items_.push_back({std::string(label), rect});
  const bool over = rect.holds(input_.pointer);
  if (over && input_.has(Kind::press)) held_ = focus_ = index;

  const bool by_buttons = input_.device == Device::keyboard || input_.device == Device::gamepad;
  State state{.hovered = over && input_.device == Device::mouse,
              .focused = menu_keys_ && by_buttons && focus_ == index,
              .held = held_ == index};
  state.activated = state.held && over && input_.has(Kind::release);
  if (focus_ != index) return state;
  focus_takes_steps_ = takes_steps;
  state.activated = state.activated || input_.menu_key == MenuKey::accept;
  if (takes_steps)
    state.step = int{input_.menu_key == MenuKey::right} - int{input_.menu_key == MenuKey::left};
  return state;
}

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
    reserve(rect, "");
    return false;
  }
  if (look == Look::primary && std::exchange(seeking_primary_, false)) focus_ = items_.size();
  const State state = item(rect, label, false);
  plate(rect, state, look);
  return state.activated;
}

bool Widgets::button(Rect rect, std::string_view label, Look look) {
  const bool used = tile(rect, label, look);
  const Colour colour =
      look == Look::disabled ? kQuiet.faded(0.55) : (look == Look::primary ? kPanel : kText);
  canvas_.text(rect.inset(6, 0), label,
               look == Look::primary && rect.h >= kRowHeight ? Type::strong : Type::body, colour,
               Align::centre);
  return used;
}

Rect Widgets::labelled(Rect rect, std::string_view label, Units room) const {
  Rect rest = rect.inset(kPadding, 0);
  const Units wanted = std::min(canvas_.text_width(label, Type::body) + 8, 0.7 * rest.w);
  canvas_.text(rest.cut_left(std::max(wanted, rest.w - room)), label, Type::body, kQuiet);
  return rest;
}

int Widgets::stepper(Rect rect, std::string_view label, std::string_view shown, Units room) {
  const State state = item(rect, label, true);
  plate(rect, state, Look::plain);
  const Rect value = room >= rect.w ? rect.inset(kPadding, 0) : labelled(rect, label, room);
  canvas_.text(value.inset(14, 0), shown, Type::body, kText, Align::centre);
  for (const double side : {-1.0, 1.0}) {
    const Vec2 tip = value.centre() + Vec2(side * (value.w / 2 - 2), 0);
    canvas_.path(std::array{tip + Vec2(-6 * side, -6), tip, tip + Vec2(-6 * side, 6)}, kAccent, 2);
  }
  if (!state.activated) return state.step;
  const bool on_left_arrow = state.held && std::abs(input_.pointer.x - (value.x + 5)) < 26;
  return on_left_arrow ? -1 : 1;
}

bool Widgets::choice(Rect rect, std::string_view label, std::size_t& index,
                     std::span<const std::string> options, bool short_form) {
  index = std::min(index, options.size() - 1);
  const int step = stepper(rect, label, options[index], short_form ? rect.w : value_room(rect));
  if (step != 0) index = (index + (step > 0 ? 1 : options.size() - 1)) % options.size();
  return step != 0;
}

bool Widgets::number(Rect rect, std::string_view label, int& value, int low, int high) {
  const int step =
      stepper(rect, label, std::to_string(value), rect.w < 300 ? kNumberRoom : value_room(rect));
  return step != 0 && std::exchange(value, std::clamp(value + step, low, high)) != value;
}

bool Widgets::one_of(Rect rect, std::string_view label, std::size_t& index, std::size_t count) {
  const int step =
      stepper(rect, label, fmt::format("{} of {}", index + 1, count), value_room(rect));
  if (step == 0 || (step < 0 ? index == 0 : index + 1 >= count)) return false;
  index = step < 0 ? index - 1 : index + 1;
  return true;
}

bool Widgets::toggle(Rect rect, std::string_view label, bool& value) {
  const State state = item(rect, label, true);
  const bool used = state.activated || state.step != 0;
  if (used) value = !value;
  plate(rect, state, Look::plain);
  Rect row = rect.inset(kPadding, 0);
  const Rect track = Rect::around(row.cut_right(44, 8).centre(), 44, 24);
  canvas_.text(row, label, Type::body, kQuiet);
  canvas_.fill(track, value ? kAccent : kPanel, 12);
  canvas_.dot(track.centre() + Vec2(value ? 10 : -10, 0), 9, value ? kPanel : kQuiet);
  return used;
}

bool Widgets::slider(Rect rect, std::string_view label, double& value, Range range, double step,
                     std::string_view shown) {
  const State state = item(rect, label, true);
  plate(rect, state, Look::plain);
  Rect bar = shown.empty() ? rect.inset(kPadding, 0) : labelled(rect, label, value_room(rect));
  if (!shown.empty()) canvas_.text(bar.cut_right(66, 8), shown, Type::body, kText, Align::right);
  bar = Rect::around(bar.centre(), bar.w - 12, 6);

  const double before = value;
  if (state.step != 0) value = std::clamp(value + state.step * step, range.low, range.high);
  // A click on the label must not throw the value to its least.
  if (state.held && input_.has(Kind::press) && input_.pointer.x < bar.x - kPadding) held_.reset();
  if (state.held && held_) {
    value = range.low + (range.high - range.low) * progress(input_.pointer.x, bar.x, bar.w);
    if (!shown.empty()) value = std::clamp(std::round(value / step) * step, range.low, range.high);
  }
  const double share = progress(value, range.low, range.high - range.low);
  draw_bar(canvas_, bar, share, kAccent, kPanel);
  canvas_.dot(bar.at(share, 0.5), 9, kText);
  return value != before;
}

bool Widgets::text_field(Rect rect, std::string_view label, std::string& text,
                         std::size_t most_bytes, bool start_typing) {
  if (start_typing) {
    focus_ = items_.size();
    seeking_primary_ = false;
  }
  const State state = item(rect, label, false);
  plate(rect, state, Look::plain);
  canvas_.line(rect.inset(kPadding, 6).at(0, 1), rect.inset(kPadding, 6).at(1, 1),
               kQuiet.faded(0.35));

  const auto scaled = [&](Units length) { return static_cast<float>(length * canvas_.scale()); };
  ImGui::SetNextWindowPos({scaled(rect.x), scaled(rect.y)});
  ImGui::SetNextWindowSize({scaled(rect.w), scaled(rect.h)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {scaled(kPadding), scaled((rect.h - type_height(Type::body)) / 2)});
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  ImGui::Begin(("##" + std::string(label)).c_str(), nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PushFont(&canvas_.font(Type::body));
  if (start_typing || (state.activated && !state.held && input_.device == Device::keyboard)) {
    ImGui::SetWindowFocus();
    ImGui::SetKeyboardFocusHere();
  }
  std::string buffer = text;
  buffer.resize(std::max(most_bytes, text.size()) + 1);
  ImGui::SetNextItemWidth(scaled(rect.w));
  const bool changed =
      ImGui::InputText("##text", buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll);
  if (changed) text = buffer.substr(0, buffer.find('\0'));
  ImGui::PopFont();
  ImGui::End();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
  return changed;
}

}  // namespace crokinole
