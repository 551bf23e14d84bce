#include "src/ui/widgets.hpp"

#include <algorithm>

namespace crokinole {

// Which control has the pointer and the keys. The files beside this one use and draw the controls.

namespace {

using Kind = PointerEvent::Kind;

/// Whether left and right change its value, and do not move the focus.
bool takes_steps(const Control& control) {
  if (const auto* choice = std::get_if<role::Choice>(&control.role)) return !choice->opens();
  return std::holds_alternative<role::Toggle>(control.role) ||
         std::holds_alternative<role::Number>(control.role) ||
         std::holds_alternative<role::Slider>(control.role);
}

bool takes_focus(const Widgets::Placed& placed) {
  return placed.enabled && placed.role != ControlRole(role::Spot{}).index();
}

}  // namespace

const Control* control_with_id(const ControlList& controls, std::string_view id) {
  const auto found = std::ranges::find(controls, id, &Control::id);
  return found == controls.end() ? nullptr : *found;
}

void Widgets::reset() {
  let_go();
  placed_.clear();
  focus_.clear();
  focus_place_ = 0;
  seeking_primary_ = true;
}

void Widgets::let_go() {
  input_ = {.device = input_.device};
  menu_keys_ = holding_still_ = false;
  held_.reset();
  end_typing();
  scrolling_.give_up_drag();
}

void Widgets::end_typing() {
  if (typing_) typed_ = std::exchange(typing_, std::nullopt);
}

bool Widgets::tab_to_field(const ControlList& controls, bool back) {
  ControlList fields = controls;
  std::erase_if(fields, [](const Control* control) {
    return !control->enabled() || !std::holds_alternative<role::TextField>(control->role);
  });
  if (back) std::ranges::reverse(fields);
  const std::size_t next = place_in(fields, typing_.value().id, &Control::id) + 1;
  if (next >= fields.size()) return false;
  end_typing();
  focus_ = fields[next]->id;
  typing_ = {focus_, fields[next]->value};
  revealing_ = true;
  return true;
}

bool Widgets::follow(const ControlList& controls, const Input& input, bool menu_keys,
                     Seconds elapsed) {
  if (input_.has(Kind::release) || input_.has(Kind::cancel)) scrolling_.give_up_drag();
  input_ = input;
  menu_keys_ = menu_keys;
  if (!menu_keys) input_.menu_key.reset();
  scrolling_.begin(input, elapsed);
  move_focus(controls);
  const bool picked = follow_pick(controls);
  const bool pointed = follow_pointer(controls);
  return follow_keys(controls) || pointed || picked;
}

std::vector<const Widgets::Placed*> Widgets::stops() const {
  std::vector<const Placed*> stops;
  for (const Placed& each : placed_) {
    if (takes_focus(each)) stops.push_back(&each);
  }
  return stops;
}

void Widgets::move_focus(const ControlList& controls) {
  constexpr Units kKeyScroll = 90;
  const std::vector<const Placed*> all = stops();
  if (all.empty()) return;
  seeking_primary_ = false;
  const auto found = std::ranges::find(all, focus_, &Placed::id);
  focus_place_ = found != all.end() ? static_cast<std::size_t>(found - all.begin())
                                    : std::min(focus_place_, all.size() - 1);
  focus_ = all[focus_place_]->id;

  if (typing_ && input_.key == "Tab" && tab_to_field(controls, input_.shift))
    return input_.menu_key.reset();
  const Control* control = control_with_id(controls, focus_);
  const bool steps = control != nullptr && takes_steps(*control);
  const std::optional<MenuKey> key = input_.menu_key;
  const bool next = key == MenuKey::down || (key == MenuKey::right && !steps);
  const bool previous = key == MenuKey::up || (key == MenuKey::left && !steps);
  if (!next && !previous) return;
  input_.menu_key.reset();
  end_typing();

  // Before the focus leaves a pane, or passes one with no controls, the keys show the rest of it.
  const std::size_t wanted = (focus_place_ + (next ? 1 : all.size() - 1)) % all.size();
  const std::string& from = all[focus_place_]->pane;
  const std::string* pane =
      all[wanted]->pane != from && !from.empty() ? &from : scrolling_.main_pane();
  const bool leaving = pane == &from;
  const bool passing = pane != nullptr && std::ranges::count(all, *pane, &Placed::pane) == 0;
  const bool upright = key == MenuKey::up || key == MenuKey::down;
  if (upright && (leaving || passing) &&
      scrolling_.pane(*pane).move_by(next ? kKeyScroll : -kKeyScroll))
    return;
  focus_ = all[focus_place_ = wanted]->id;
  revealing_ = true;
}

bool Widgets::follow_pointer(const ControlList& controls) {
  const Placed* under = usable_at(input_.pointer);
  const bool pressed = input_.has(Kind::press) && under != nullptr && !scrolling_.dragging();
  if (pressed) held_ = under->id;
  if (pressed && !under->pane.empty()) holding_still_ = true;
  if (pressed && takes_focus(*under)) focus_ = under->id;
  if (input_.has(Kind::press) && typing_ && held_ != typing_->id) end_typing();
  if (!held_) return false;

  const Control* control = control_with_id(controls, *held_);
  const bool given_up = scrolling_.dragging() || input_.has(Kind::cancel);
  const bool activated =
      !given_up && input_.has(Kind::release) && under != nullptr && under->id == held_;
  const bool ends = given_up || input_.has(Kind::release);
  if (ends) held_.reset();
  if (control == nullptr || !control->enabled()) return false;
  if (const auto* hold = std::get_if<role::HoldButton>(&control->role);
      hold != nullptr && ends && !activated)
    hold->follow(role::HoldButton::Step::given_up);
  return !given_up && use(*control, {.pressed = pressed, .held = true, .activated = activated});
}

bool Widgets::follow_keys(const ControlList& controls) {
  const std::optional<MenuKey> key = input_.menu_key;
  if (!key) return false;
  if (key == MenuKey::back) {
    for (const Control* control : controls) {
      const auto* button = std::get_if<role::Button>(&control->role);
      if (button != nullptr && button->back) return use(*control, {.activated = true});
    }
    return false;
  }
  const Control* control = control_with_id(controls, focus_);
  return control != nullptr && control->enabled() &&
         use(*control, {.activated = key == MenuKey::accept,
                        .step = int{key == MenuKey::right} - int{key == MenuKey::left}});
}

const Widgets::Placed* Widgets::usable_at(Vec2 point) const {
  const auto found = std::ranges::find_if(placed_, [&](const Placed& each) {
    return each.enabled && each.rect.within(each.clip).holds(point);
  });
  return found != placed_.end() ? &*found : nullptr;
}

bool Widgets::has_field() const {
  return std::ranges::count(placed_, ControlRole(role::TextField{}).index(), &Placed::role) > 0;
}

std::string Widgets::id_at(Vec2 point) const {
  const Placed* under = usable_at(point);
  return under != nullptr ? under->id : "";
}

Units Widgets::steady_top(Units centred) {
  if (std::exchange(window_, canvas_.bounds()) != canvas_.bounds()) holding_still_ = false;
  if (!holding_still_) top_ = centred;
  return top_;
}

bool Widgets::covers(Vec2 point) const {
  return scrolling_.overflowing_at(point) != nullptr ||
         std::ranges::any_of(reserved_, [&](const Rect& rect) { return rect.holds(point); }) ||
         std::ranges::any_of(
             placed_, [&](const Placed& each) { return each.rect.within(each.clip).holds(point); });
}

void Widgets::begin_drawing() {
  earlier_fields_.clear();
  for (Placed& each : placed_) {
    if (each.role == ControlRole(role::TextField{}).index())
      earlier_fields_.push_back(std::move(each.id));
  }
  placed_.clear();
  reserved_.clear();
  settled_ = true;
}

void Widgets::reveal_focus(Rect rect) {
  revealing_ = false;
  if (pane_.empty()) return;
  Scrolling::Pane& pane = scrolling_.pane(pane_);
  // A new pane does not yet know how far it can move.
  revealing_ = pane.content == 0;
  if (pane.move_by(std::min(0.0, rect.y - pane.rect.y) +
                   std::max(0.0, rect.bottom() - pane.rect.bottom())))
    lay_out_again();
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
