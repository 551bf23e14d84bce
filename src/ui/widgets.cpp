#include "src/ui/widgets.hpp"

namespace crokinole {

// Which control has the pointer and the keys. The files beside this one draw the controls.

namespace {

using Kind = PointerEvent::Kind;

}  // namespace

void Widgets::reset() {
  let_go();
  stops_.clear();
  focus_ = 0;
  seeking_primary_ = true;
}

void Widgets::start_on_next() {
  if (!std::exchange(seeking_primary_, false)) return;
  focus_ = stops_.size();
  revealing_ = true;
}

void Widgets::let_go() {
  held_.reset();
  typing_.reset();
  scrolling_.give_up_drag();
}

void Widgets::begin(const Input& input, bool menu_keys, Seconds elapsed) {
  if (input_.has(Kind::release) || input_.has(Kind::cancel)) {
    held_.reset();
    scrolling_.give_up_drag();
  }
  input_ = input;
  menu_keys_ = menu_keys;
  settled_ = true;
  scrolling_.begin(input, elapsed);
  if (scrolling_.dragging()) held_.reset();
  if (!menu_keys) input_.menu_key.reset();
  if (typing_ && std::ranges::count(items_, typing_->label, &Item::label) == 0) typing_.reset();
  if (!stops_.empty()) move_focus();
  items_.clear();
  stops_.clear();
  reserved_.clear();
}

void Widgets::move_focus() {
  constexpr Units kKeyScroll = 90;
  seeking_primary_ = false;
  const std::size_t count = stops_.size();
  focus_ = std::min(focus_, count - 1);
  const std::optional<MenuKey> key = input_.menu_key;
  const bool next = key == MenuKey::down || (key == MenuKey::right && !focus_takes_steps_);
  const bool previous = key == MenuKey::up || (key == MenuKey::left && !focus_takes_steps_);
  if (!next && !previous) return;
  input_.menu_key.reset();
  typing_.reset();

  // Before the focus leaves a pane, or passes one with no controls, the keys show the rest of it.
  const std::size_t wanted = (focus_ + (next ? 1 : count - 1)) % count;
  const std::string& from = items_[stops_[focus_]].pane;
  const std::string* pane =
      items_[stops_[wanted]].pane != from && !from.empty() ? &from : scrolling_.main_pane();
  const bool leaving = pane == &from;
  const bool passing = pane != nullptr && std::ranges::none_of(stops_, [&](std::size_t stop) {
                         return items_[stop].pane == *pane;
                       });
  const bool upright = key == MenuKey::up || key == MenuKey::down;
  if (upright && (leaving || passing) &&
      scrolling_.pane(*pane).move_by(next ? kKeyScroll : -kKeyScroll))
    return;
  focus_ = wanted;
  revealing_ = true;
}

bool Widgets::covers(Vec2 point) const {
  return scrolling_.overflowing_at(point) != nullptr ||
         std::ranges::any_of(reserved_, [&](const Rect& rect) { return rect.holds(point); }) ||
         std::ranges::any_of(
             items_, [&](const Item& each) { return each.rect.within(each.clip).holds(point); });
}

std::string Widgets::focused_label() const {
  return focus_ < stops_.size() ? items_[stops_[focus_]].label : "";
}

Widgets::State Widgets::item(Rect rect, std::string_view label, Keys keys) {
  const std::size_t index = items_.size();
  items_.push_back({std::string(label), rect, canvas_.visible(), pane_});
  const bool over = rect.within(canvas_.visible()).holds(input_.pointer);
  if (over && input_.has(Kind::press) && !scrolling_.dragging()) {
    held_ = index;
    if (keys != Keys::none) focus_ = stops_.size();
  }
  State state{.hovered = over && input_.device == Device::mouse, .held = held_ == index};
  state.activated = state.held && over && input_.has(Kind::release);
  if (keys == Keys::none) return state;

  stops_.push_back(index);
  if (focus_ + 1 != stops_.size()) return state;
  state.focused =
      menu_keys_ && (input_.device == Device::keyboard || input_.device == Device::gamepad);
  focus_takes_steps_ = keys == Keys::steps;
  state.activated = state.activated || input_.menu_key == MenuKey::accept;
  if (focus_takes_steps_)
    state.step = int{input_.menu_key == MenuKey::right} - int{input_.menu_key == MenuKey::left};
  if (!pane_.empty() && revealing_) {
    Scrolling::Pane& pane = scrolling_.pane(pane_);
    // A new pane does not yet know how far it can move.
    revealing_ = pane.content == 0;
    if (pane.move_by(std::min(0.0, rect.y - pane.rect.y) +
                     std::max(0.0, rect.bottom() - pane.rect.bottom())))
      lay_out_again();
  } else {
    revealing_ = false;
  }
  return state;
}

std::optional<std::size_t> Widgets::picked(std::string_view label, std::size_t count) {
  if (!picked_ || picked_->first != label) return std::nullopt;
  return std::min(std::exchange(picked_, std::nullopt)->second, count - 1);
}

Units Widgets::scroll(const std::string& name, Rect rect, const Flow::Filler& fill) {
  // The focus ring lies outside its control.
  constexpr Units kRing = 4;
  Scrolling::Pane& pane = scrolling_.pane(pane_ = name);
  pane.rect = rect;
  pane.drawn = true;
  canvas_.clip(rect.inset(-kRing, -kRing));
  Flow flow(canvas_, {rect.x, rect.y - std::round(pane.offset), rect.w, rect.h});
  fill(flow);
  canvas_.unclip();
  pane_.clear();
  pane.content = flow.used();
  if (pane.move_by(0)) lay_out_again();
  if (pane.most() > 0.5) {
    const Units thumb = std::max(24.0, rect.h * rect.h / pane.content);
    canvas_.fill(
        {rect.right() + 3, rect.y + (rect.h - thumb) * pane.offset / pane.most(), 4, thumb},
        kQuiet.faded(0.7), 2);
  }
  return pane.content;
}

}  // namespace crokinole
