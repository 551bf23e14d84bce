#include "src/window/input/gamepads.hpp"

namespace crokinole {

namespace {

struct Binding {
  SDL_GameControllerButton button;
  Action action;
  std::optional<MenuKey> menu_key;
};

constexpr std::array<Binding, 12> kBindings{{
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Action::more_power, MenuKey::up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Action::less_power, MenuKey::down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Action::aim_left, MenuKey::left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Action::aim_right, MenuKey::right},
    {SDL_CONTROLLER_BUTTON_A, Action::shoot, MenuKey::accept},
    {SDL_CONTROLLER_BUTTON_B, Action::cancel, MenuKey::back},
    {SDL_CONTROLLER_BUTTON_X, Action::hint, std::nullopt},
    {SDL_CONTROLLER_BUTTON_Y, Action::next_target, std::nullopt},
    {SDL_CONTROLLER_BUTTON_BACK, Action::retry, std::nullopt},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, Action::zoom_in, std::nullopt},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Action::view, std::nullopt},
    {SDL_CONTROLLER_BUTTON_START, Action::menu, MenuKey::back},
}};

void press(std::size_t pad, SDL_GameControllerButton button, Input& input) {
  input.device = Device::gamepad;
  const auto binding = std::ranges::find(kBindings, button, &Binding::button);
  if (binding == kBindings.end()) return;
  input.press = Press{binding->action, true, pad};
  input.menu_key = binding->menu_key;
}

/// Nothing near the middle, where a stick drifts; then a square law, for fine control.
double axis(SDL_GameController& pad, SDL_GameControllerAxis which) {
  constexpr double kDeadZone = 0.18;
  const double value = SDL_GameControllerGetAxis(&pad, which) / 32767.0;
  return std::copysign(square(std::max(0.0, std::abs(value) - kDeadZone) / (1 - kDeadZone)), value);
}

}  // namespace

Gamepads::Gamepads() {
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<std::size_t> Gamepads::index_of_pad(SDL_JoystickID id) const {
  for (std::size_t pad = 0; pad < places_.size(); ++pad) {
    if (places_[pad].pad &&
        SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(places_[pad].pad.get())) == id)
      return pad;
  }
  return std::nullopt;
}

void Gamepads::plug_in(int device) {
  SDL_GameController* opened = SDL_GameControllerOpen(device);
  if (opened == nullptr) return;
  const char* serial = SDL_GameControllerGetSerial(opened);
  const SDL_JoystickGUID make = SDL_JoystickGetDeviceGUID(device);
  const Place arrived{
      {opened, SDL_GameControllerClose},
      std::string(std::begin(make.data), std::end(make.data)) + (serial != nullptr ? serial : "")};
  auto place = std::ranges::find_if(
      places_, [&](const Place& each) { return !each.pad && each.owner == arrived.owner; });
  if (place == places_.end()) place = std::ranges::find(places_, nullptr, &Place::pad);
  (place == places_.end() ? places_.emplace_back() : *place) = arrived;
}

bool Gamepads::read(const SDL_Event& event, Input& input) {
  if (event.type == SDL_CONTROLLERDEVICEADDED &&
      !index_of_pad(SDL_JoystickGetDeviceInstanceID(event.cdevice.which))) {
    plug_in(event.cdevice.which);
  }
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    if (const auto pad = index_of_pad(event.cdevice.which)) places_[*pad].pad.reset();
    repeat_.reset();
    // A shot that it held is cancelled, as by a right-click.
    input.pointer_events.push_back({PointerEvent::Kind::cancel, {-1, -1}});
    if (std::ranges::none_of(places_, [](const Place& place) { return place.pad != nullptr; }) &&
        input.device == Device::gamepad)
      input.device = Device::mouse;
  }
  if (event.type != SDL_CONTROLLERBUTTONDOWN && event.type != SDL_CONTROLLERBUTTONUP) return false;
  const std::optional<std::size_t> pad = index_of_pad(event.cbutton.which);
  if (!pad) return false;
  const auto button = static_cast<SDL_GameControllerButton>(event.cbutton.button);
  if (event.type == SDL_CONTROLLERBUTTONUP) {
    // SDL lets go of the buttons of a pad that has gone.
    const bool meant = SDL_GameControllerGetAttached(places_[*pad].pad.get()) == SDL_TRUE &&
                       SDL_HasEvent(SDL_CONTROLLERDEVICEREMOVED) == SDL_FALSE;
    if (button == SDL_CONTROLLER_BUTTON_A && meant)
      input.released = Press{Action::shoot, true, pad};
    return input.released.has_value();
  }
  press(*pad, button, input);
  if (button >= SDL_CONTROLLER_BUTTON_DPAD_UP && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
    repeat_ = {*pad, button, 0.4};
  return true;
}

void Gamepads::poll(Seconds elapsed, Input& input) {
  if (repeat_ && SDL_GameControllerGetButton(places_[repeat_->pad].pad.get(), repeat_->button) == 0)
    repeat_.reset();
  if (repeat_ && !input.press && (repeat_->due -= std::min(elapsed, 0.05)) <= 0) {
    repeat_->due = 0.07;
    press(repeat_->pad, repeat_->button, input);
  }

  held_ = repeat_.has_value();
  Vec2 stick(0, 0);
  for (const auto& [pad, owner] : places_) {
    if (!pad) {
      input.pads.emplace_back();
      continue;
    }
    // Only a firm push moves the disc, as a thumb that aims also strays up and down.
    const double up = -axis(*pad, SDL_CONTROLLER_AXIS_LEFTY);
    const bool firm = std::abs(up) > std::max(0.4, std::abs(axis(*pad, SDL_CONTROLLER_AXIS_LEFTX)));
    const PadAxes axes{
        static_cast<double>(
            SDL_GameControllerGetButton(pad.get(), SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) -
            SDL_GameControllerGetButton(pad.get(), SDL_CONTROLLER_BUTTON_LEFTSHOULDER)),
        firm ? 0 : axis(*pad, SDL_CONTROLLER_AXIS_LEFTX),
        axis(*pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) - axis(*pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
        firm ? up : 0};
    input.pads.push_back(axes);
    stick += Vec2(axes.aim, axis(*pad, SDL_CONTROLLER_AXIS_LEFTY));
    constexpr double kScrollUnitsPerSecond = 900;
    constexpr Radians kOrbitPerSecond = 1.8;
    const Vec2 right(axis(*pad, SDL_CONTROLLER_AXIS_RIGHTX),
                     axis(*pad, SDL_CONTROLLER_AXIS_RIGHTY));
    input.scroll += kScrollUnitsPerSecond * elapsed * right.y;
    input.steering.orbit -= kOrbitPerSecond * elapsed * right;
    held_ =
        held_ || right != Vec2(0, 0) || axes.move != 0 || axes.aim != 0 || axes.power != 0 || firm;
  }

  // In a menu, each push of the stick is one step.
  const bool pushed = glm::length(stick) > (stick_pushed_ ? 0.1 : 0.4);
  if (pushed && !stick_pushed_) {
    const MenuKey across = stick.x > 0 ? MenuKey::right : MenuKey::left;
    input.menu_key = std::abs(stick.x) > std::abs(stick.y)
                         ? across
                         : (stick.y > 0 ? MenuKey::down : MenuKey::up);
  }
  stick_pushed_ = pushed;
  if (held_ || pushed) input.device = Device::gamepad;
}

}  // namespace crokinole
