#include "src/window/input/input_reader.hpp"

#include <utility>

#include "src/platform/stopwatch.hpp"
#include "src/window/graphics/imgui_compat.hpp"
#include "src/window/input/event_times.hpp"
#include "src/window/input/keyboard.hpp"

namespace crokinole {

namespace {

using Kind = PointerEvent::Kind;

/// How far one notch of the wheel scrolls.
constexpr Units kNotch = 52;

/// SDL lets go of every key just before it says that the focus has gone.
bool losing_focus() {
  std::array<SDL_Event, 16> waiting{};
  const int count = SDL_PeepEvents(waiting.data(), waiting.size(), SDL_PEEKEVENT, SDL_WINDOWEVENT,
                                   SDL_WINDOWEVENT);
  return std::any_of(
      waiting.begin(), waiting.begin() + std::max(0, count),
      [](const SDL_Event& event) { return event.window.event == SDL_WINDOWEVENT_FOCUS_LOST; });
}

void add_pointer(Input& input, Kind kind, Vec2 at, Uint32 milliseconds, bool touch) {
  input.device = touch ? Device::touch : Device::mouse;
  input.pointer = at;
  input.pointer_events.push_back({kind, at, milliseconds / 1000.0, touch});
}

}  // namespace

bool InputReader::was_held_already(const SDL_KeyboardEvent& event) {
  // Shorter than any keyboard's wait before it repeats, and longer than the gap between repeats.
  constexpr Uint32 kRepeatMilliseconds = 120;
  const std::optional<Uint32> first = std::exchange(first_press_, std::nullopt);
  if (std::exchange(refocused_, false)) first_press_ = event.timestamp;
  return first && event.repeat != 0 && event.timestamp - *first < kRepeatMilliseconds;
}

bool InputReader::read_key(const SDL_KeyboardEvent& event, const KeyBindings& keys, Input& input) {
  if (event.keysym.sym == SDLK_LSHIFT || event.keysym.sym == SDLK_RSHIFT)
    input.shift = event.type == SDL_KEYDOWN;
  if (event.keysym.sym == SDLK_LCTRL || event.keysym.sym == SDLK_RCTRL)
    input.control = event.type == SDL_KEYDOWN;
  const bool modifier =
      event.keysym.scancode >= SDL_SCANCODE_LCTRL && event.keysym.scancode <= SDL_SCANCODE_RGUI;
  if (modifier) return false;
  if (event.type == SDL_KEYUP) {
    // A modifier that was pressed meanwhile does not change which key it is.
    const std::optional<Action> action = action_of({event.keysym.scancode, event.keysym.sym}, keys);
    if ((action != Action::shoot && action != Action::forward) || losing_focus()) return false;
    input.released = Press{*action};
    return true;
  }

  // A phone's or a browser's Back is no sign of a keyboard.
  if (event.keysym.sym == SDLK_AC_BACK) {
    input.press = Press{Action::menu};
    input.menu_key = MenuKey::back;
    return true;
  }
  input.device = Device::keyboard;
  const std::optional<Action> action = action_of(event.keysym, keys);
  const std::optional<MenuKey> menu_key = menu_key_of(event.keysym);
  // A held key repeats a step, but never a shot or a choice.
  const bool fresh = event.repeat == 0;
  if (was_held_already(event)) input.pointer_events.push_back({Kind::cancel, input.pointer});
  if (action && (fresh || *action <= Action::less_power || action == Action::back ||
                 (*action >= Action::orbit_left && *action <= Action::zoom_out)))
    input.press = Press{*action, (event.keysym.mod & KMOD_SHIFT) != 0};
  if (menu_key && (fresh || *menu_key <= MenuKey::right)) input.menu_key = menu_key;
  if (fresh) input.key = name_to_bind(event.keysym);
  if (!action)
    input.scroll += 4 * kNotch *
                    (int{event.keysym.sym == SDLK_PAGEDOWN} - int{event.keysym.sym == SDLK_PAGEUP});
  return fresh;
}

bool InputReader::read_mouse(const SDL_Event& event, const Canvas& canvas, Input& input) {
  // SDL also reports each touch as a mouse, which only a text field needs.
  if (event.motion.which == SDL_TOUCH_MOUSEID) return false;
  if (event.type == SDL_MOUSEMOTION) {
    if (gestures_.read(event.motion, input)) return false;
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
  if (gestures_.read(event, canvas.bounds().at(event.x, event.y), input)) {
    finger_.reset();
    return false;
  }
  if (event.type == SDL_FINGERDOWN && !finger_) finger_ = event.fingerId;
  if (finger_ != event.fingerId) return false;
  if (event.type == SDL_FINGERUP) finger_.reset();
  const Kind kind =
      event.type == SDL_FINGERMOTION ? Kind::move : (finger_ ? Kind::press : Kind::release);
  add_pointer(input, kind, canvas.bounds().at(event.x, event.y), event.timestamp, true);
  return kind != Kind::move;
}

Seconds InputReader::age_of(const SDL_Event& event) const {
  /// The longest that a system is believed to take in passing an event on.
  constexpr Seconds kLongestDelay = 0.1;
  const Seconds unread = SDL_GetTicks() / 1000.0 - read_at_;
  // Without a stamp, it may have come at any time since the last frame.
  if (!clock_.exact() || event.type == SDL_CONTROLLERBUTTONUP) return unread / 2;
  return std::max(0.0, std::min(clock_.age_of(event.common.timestamp), unread + kLongestDelay));
}

bool input_is_waiting() {
  // SDL_PollEvent(nullptr) will not do: in 2.0.20 it leaves a marker of its own in the queue, and
  // does not pump again while that is there. The marker is the last type before SDL_USEREVENT.
  constexpr Uint32 kPollMarker = 0x7f00;
  SDL_PumpEvents();
  return SDL_HasEvents(SDL_FIRSTEVENT, kPollMarker - 1) == SDL_TRUE;
}

void wait_for_input(Seconds longest) {
  // SDL's own wait wakes a thousand times a second once gamepads are in use.
  constexpr Uint32 kNapMilliseconds = 10;
  const Stopwatch clock;
  while (!input_is_waiting() && clock.elapsed() < longest) SDL_Delay(kNapMilliseconds);
}

Input InputReader::read(const Canvas& canvas, const KeyBindings& keys, bool typing,
                        Seconds elapsed) {
  Input input = last_.at_rest();
  input.window = canvas.bounds();
  saw_event_ = false;
  SDL_Event event{};
  for (bool done = false; !done && SDL_PollEvent(&event) != 0;) {
    saw_event_ = true;
    ImGui_ImplSDL2_ProcessEvent(&event);
    switch (event.type) {
      case SDL_QUIT: input.quit = true; break;
      case SDL_KEYDOWN:
      case SDL_KEYUP: done = read_key(event.key, keys, input); break;
      // The field must take a letter before it hears the key that leaves it.
      case SDL_TEXTINPUT: done = typing; break;
      case SDL_MOUSEWHEEL:
        input.scroll -= kNotch * event.wheel.y;
        input.wheel += event.wheel.y;
        break;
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
        refocused_ = refocused_ || event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
        break;
      default: done = gamepads_.read(event, input);
    }
  }
  // A release ends the reading, so it is the last event.
  if (input.released || input.has(Kind::release)) input.release_age = age_of(event);
  if (!clock_.exact()) spread_times(input.pointer_events, read_at_);
  read_at_ = SDL_GetTicks() / 1000.0;
  gamepads_.poll(elapsed, input);
  return last_ = input;
}

}  // namespace crokinole
