#include <algorithm>
#include <cmath>

#include "src/scene/easing.hpp"
#include "src/ui/widgets.hpp"

namespace crokinole {

// What a press or a key does to each kind of control.

Rect Widgets::track_of(const Control& control) const {
  const auto found = std::ranges::find(placed_, control.id, &Placed::id);
  return found != placed_.end() ? found->track : Rect{};
}

bool Widgets::use(const Control& control, const Use& how) {
  using Step = role::HoldButton::Step;
  const ControlRole& kind = control.role;
  if (const auto* choice = std::get_if<role::Choice>(&kind))
    return use_choice(control, *choice, how);
  if (const auto* number = std::get_if<role::Number>(&kind))
    return use_number(control, *number, how);
  if (const auto* slider = std::get_if<role::Slider>(&kind))
    return use_slider(control, *slider, how);
  if (const auto* hold = std::get_if<role::HoldButton>(&kind);
      hold != nullptr && (how.pressed || how.activated)) {
    hold->follow(how.pressed ? Step::held : Step::let_go);
    return true;
  }
  if (const auto* toggle = std::get_if<role::Toggle>(&kind);
      toggle != nullptr && (how.activated || how.step != 0)) {
    toggle->set(!toggle->on);
    return true;
  }
  if (!how.activated) return false;
  if (const auto* button = std::get_if<role::Button>(&kind)) button->press();
  if (const auto* spot = std::get_if<role::Spot>(&kind))
    spot->point(progress(input_.pointer.x, track_of(control).x, track_of(control).w));
  if (std::holds_alternative<role::TextField>(kind) && !typing_ &&
      input_.device != Device::gamepad) {
    typing_ = {control.id, control.value};
    revealing_ = true;
    // The Enter that starts the typing must not also end it.
    input_.key.reset();
  }
  return true;
}

bool Widgets::follow(const ControlList& controls, const ControlUse& wanted) {
  using What = ControlUse::Kind;
  const Control* control = control_with_id(controls, wanted.id);
  if (control == nullptr || !control->enabled() || !std::isfinite(wanted.number)) return false;
  focus_ = control->id;
  revealing_ = true;
  if (wanted.kind == What::focus) return false;
  if (wanted.kind == What::press) return use(*control, {.activated = true});
  if (const auto* slider = std::get_if<role::Slider>(&control->role))
    slider->set(std::clamp(wanted.number, slider->range.low, slider->range.high));
  if (const auto* number = std::get_if<role::Number>(&control->role))
    number->set(static_cast<int>(std::clamp<double>(wanted.number, number->low, number->high)));
  if (const auto* choice = std::get_if<role::Choice>(&control->role);
      choice != nullptr && wanted.number >= 0 &&
      wanted.number < static_cast<double>(choice->options.size()))
    choice->set(static_cast<std::size_t>(wanted.number));
  if (const auto* field = std::get_if<role::TextField>(&control->role)) {
    if (wanted.kind == What::type && wanted.text.size() <= field->most_bytes)
      field->set(wanted.text);
    if (wanted.kind != What::type && field->done) field->done(wanted.kind == What::enter);
  }
  return true;
}

bool Widgets::use_choice(const Control& control, const role::Choice& choice, const Use& how) {
  if (choice.opens()) {
    if (how.activated) opening_ = {control.id, control.label, choice.options, choice.chosen};
    return false;
  }
  const bool on_left_arrow =
      how.held && std::abs(input_.pointer.x - track_of(control).x - 5) < kLeastTarget / 2;
  const int step = how.activated ? (on_left_arrow ? -1 : 1) : how.step;
  const std::size_t count = choice.options.size();
  if (step == 0 || count < 2) return false;
  choice.set((choice.chosen.value_or(0) + (step > 0 ? 1 : count - 1)) % count);
  return true;
}

bool Widgets::use_number(const Control& control, const role::Number& number, const Use& how) {
  int step = how.step;
  if (how.activated && how.held) {
    // Each arrow and the number between them is a target of its own.
    constexpr Units kReach = kLeastTarget - kFieldPadding;
    const Rect track = track_of(control);
    step = int{input_.pointer.x > track.right() - kReach} -
           int{std::abs(input_.pointer.x - track.x - kReach + kLeastTarget / 2) < kLeastTarget / 2};
  }
  if (how.activated && step == 0) {
    opening_ = {control.id, control.label, {}, static_cast<std::size_t>(number.now - number.low)};
    for (int each = number.low; each <= number.high; ++each)
      opening_->options.push_back(verbatim(std::to_string(each)));
  }
  if (step == 0) return false;
  const int wanted = std::clamp(number.now + step, number.low, std::max(number.high, number.now));
  if (wanted != number.now) number.set(wanted);
  return wanted != number.now;
}

bool Widgets::use_slider(const Control& control, const role::Slider& slider, const Use& how) {
  const auto [low, high] = slider.range;
  if (how.held && how.activated && input_.control && slider.type_in) {
    slider.type_in();
    return true;
  }
  double wanted =
      how.step != 0 ? std::clamp(slider.now + how.step * slider.step, low, high) : slider.now;
  // One switch has no arrows, so each press goes on a step, and round again.
  if (how.activated && !how.held)
    wanted = slider.now < high
                 ? std::min(slider.now + std::max(slider.step, (high - low) / 20), high)
                 : low;
  // A finger may be starting to scroll.
  if (how.held && input_.device != Device::touch) scrolling_.give_up_drag();
  if (how.held && !input_.control && (how.activated || !scrolling_.undecided())) {
    const Rect bar = track_of(control);
    wanted = std::lerp(low, high, progress(input_.pointer.x, bar.x, bar.w));
    if (!control.value.empty())
      wanted = std::clamp(std::round(wanted / slider.step) * slider.step, low, high);
  }
  if (wanted != slider.now) slider.set(wanted);
  return wanted != slider.now;
}

bool Widgets::follow_pick(const ControlList& controls) {
  if (!picked_) return false;
  const auto [id, index] = *std::exchange(picked_, std::nullopt);
  const Control* control = control_with_id(controls, id);
  if (control == nullptr) return false;
  if (const auto* choice = std::get_if<role::Choice>(&control->role);
      choice != nullptr && index < choice->options.size() && index != choice->chosen)
    choice->set(index);
  if (const auto* number = std::get_if<role::Number>(&control->role))
    number->set(std::min(number->low + static_cast<int>(index), number->high));
  return true;
}

bool Widgets::follow_typing(const ControlList& controls) {
  if (typing_ && typing_->edit >= Edit::tabbed)
    tab_to_field(controls, typing_->edit == Edit::tabbed_back);
  if (typing_ && (typing_->edit != Edit::going_on ||
                  std::ranges::count(placed_, typing_->id, &Placed::id) == 0))
    end_typing();
  const std::optional<Typing> ended = std::exchange(typed_, std::nullopt);
  const std::optional<Typing>& latest = ended ? ended : typing_;
  const Control* control = latest ? control_with_id(controls, latest->id) : nullptr;
  const auto* field = control != nullptr ? std::get_if<role::TextField>(&control->role) : nullptr;
  if (!latest || field == nullptr) return false;
  const bool changed = latest->text != control->value;
  if (changed) field->set(latest->text);
  if (ended && field->done) field->done(ended->edit == Edit::entered);
  return changed || ended;
}

}  // namespace crokinole
