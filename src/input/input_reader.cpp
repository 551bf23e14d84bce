#include "src/input/input_reader.hpp"

#include "src/render/imgui_compat.hpp"

namespace crokinole {

namespace {

using Kind = PointerEvent::Kind;

std::optional<Action> action_of(const SDL_Keysym& key, const KeyBindings& keys) {
  if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
    switch (key.sym) {
      case SDLK_c: return Action::copy;
      case SDLK_v: return Action::paste;
      case SDLK_s: return Action::save;
      case SDLK_z: return Action::undo;
      default: return std::nullopt;
    }
  }
  if ((key.mod & KMOD_ALT) != 0) return std::nullopt;
  if (key.sym == SDLK_ESCAPE) return Action::cancel;
  if (key.sym == SDLK_F1) return Action::debug_panel;
  if (key.sym == SDLK_F11) return Action::full_screen;
  for (std::size_t action = 0; action < keys.size(); ++action) {
    if (SDL_GetKeyFromName(keys[action].c_str()) == key.sym) return static_cast<Action>(action);
  }
  return std::nullopt;
}

std::optional<MenuKey> menu_key_of(const SDL_Keysym& key) {
  switch (key.sym) {
    case SDLK_UP: return MenuKey::up;
    case SDLK_DOWN: return MenuKey::down;
    case SDLK_LEFT: return MenuKey::left;
    case SDLK_RIGHT: return MenuKey::right;
    case SDLK_TAB: return (key.mod & KMOD_SHIFT) != 0 ? MenuKey::up : MenuKey::down;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_SPACE: return MenuKey::accept;
    case SDLK_ESCAPE: return MenuKey::back;
    default: return std::nullopt;
  }
}

void add_pointer(Input& input, Kind kind, Vec2 at, Uint32 milliseconds, bool touch) {
  input.device = touch ? Device::touch : Device::mouse;
  input.pointer = at;
  input.pointer_events.push_back({kind, at, milliseconds / 1000.0, touch});
}

}  // namespace

bool InputReader::read_key(const SDL_KeyboardEvent& event, const KeyBindings& keys, Input& input) {
  if (event.keysym.sym == SDLK_LSHIFT || event.keysym.sym == SDLK_RSHIFT)
    input.shift = event.type == SDL_KEYDOWN;
  const bool modifier =
      event.keysym.scancode >= SDL_SCANCODE_LCTRL && event.keysym.scancode <= SDL_SCANCODE_RGUI;
  if (event.type == SDL_KEYUP || modifier) return false;

  input.device = Device::keyboard;
  const std::optional<Action> action = action_of(event.keysym, keys);
  const std::optional<MenuKey> menu_key = menu_key_of(event.keysym);
  // A held key repeats a step, but never a shot or a choice.
  const bool fresh = event.repeat == 0;
  if (action && (fresh || *action <= Action::less_power || action == Action::back))
    input.press = Press{*action, (event.keysym.mod & KMOD_SHIFT) != 0};
  if (menu_key && (fresh || *menu_key <= MenuKey::right)) input.menu_key = menu_key;
  if (fresh && event.keysym.sym != SDLK_UNKNOWN) input.key = SDL_GetKeyName(event.keysym.sym);
  return fresh;
}

bool InputReader::read_mouse(const SDL_Event& event, const Canvas& canvas, Input& input) {
  // SDL also reports each touch as a mouse, which only Dear ImGui needs.
  if (event.motion.which == SDL_TOUCH_MOUSEID) return false;
  if (event.type == SDL_MOUSEMOTION) {
    const Vec2 at = Vec2(event.motion.x, event.motion.y) / canvas.scale();
    // A knock on the desk must not take the aim from the keyboard or the gamepad.
    constexpr Units kKnock = 6;
    if (input.device == Device::mouse || glm::distance(at, input.pointer) > kKnock)
      add_pointer(input, Kind::move, at, event.motion.timestamp, false);
    return false;
  }
  const Vec2 at = Vec2(event.button.x, event.button.y) / canvas.scale();
  const bool down = event.type == SDL_MOUSEBUTTONDOWN;
  if (event.button.button == SDL_BUTTON_LEFT)
    add_pointer(input, down ? Kind::press : Kind::release, at, event.button.timestamp, false);
  if (event.button.button == SDL_BUTTON_RIGHT && down)
    add_pointer(input, Kind::cancel, at, event.button.timestamp, false);
  return true;
}

bool InputReader::read_touch(const SDL_TouchFingerEvent& event, const Canvas& canvas,
                             Input& input) {
  // A laptop's touchpad reports fingers too, but it is a mouse.
  if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) return false;
  if (event.type == SDL_FINGERDOWN && !finger_) finger_ = event.fingerId;
  if (finger_ != event.fingerId) return false;
  if (event.type == SDL_FINGERUP) finger_.reset();
  const Kind kind =
      event.type == SDL_FINGERMOTION ? Kind::move : (finger_ ? Kind::press : Kind::release);
  add_pointer(input, kind, canvas.bounds().at(event.x, event.y), event.timestamp, true);
  return kind != Kind::move;
}

void wait_for_input() {
  // SDL's own wait wakes a thousand times a second once gamepads are in use.
  constexpr Uint32 kNapMilliseconds = 10;
  while (SDL_PollEvent(nullptr) == 0) SDL_Delay(kNapMilliseconds);
}

Input InputReader::read(const Canvas& canvas, const KeyBindings& keys, Seconds elapsed) {
  Input input{.device = last_.device, .pointer = last_.pointer, .shift = last_.shift};
  saw_event_ = false;
  SDL_Event event;
  for (bool done = false; !done && SDL_PollEvent(&event) != 0;) {
    saw_event_ = true;
    ImGui_ImplSDL2_ProcessEvent(&event);
    switch (event.type) {
      case SDL_QUIT: input.quit = true; break;
      case SDL_KEYDOWN:
      case SDL_KEYUP: done = read_key(event.key, keys, input); break;
      case SDL_MOUSEMOTION:
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP: done = read_mouse(event, canvas, input); break;
      case SDL_FINGERDOWN:
      case SDL_FINGERMOTION:
      case SDL_FINGERUP: done = read_touch(event.tfinger, canvas, input); break;
      case SDL_DROPFILE:
        input.dropped_file = event.drop.file;
        SDL_free(event.drop.file);
        break;
      case SDL_WINDOWEVENT:
        // The release that follows a loss of focus is not the player's.
        done = event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        if (done) input.pointer_events.push_back({Kind::cancel, input.pointer});
        break;
      default: done = gamepads_.read(event, input);
    }
  }
  gamepads_.poll(elapsed, input);
  return last_ = input;
}

}  // namespace crokinole
