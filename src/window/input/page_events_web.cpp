#include "src/window/input/page_events_web.hpp"

#include <SDL.h>

namespace crokinole {

namespace {

/// SDL_PushEvent would stamp it with the present time.
void add(SDL_Event event) {
  SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
}

/// The release that follows this does nothing.
void add_interruption() {
  add({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

}  // namespace

void add_mouse_event(PointerPhase phase, const PageMouse& mouse, unsigned milliseconds) {
  if (phase == PointerPhase::cancel) return add_interruption();
  if (phase == PointerPhase::move)
    return add({.motion = {.type = SDL_MOUSEMOTION,
                           .timestamp = milliseconds,
                           .state = mouse.buttons,
                           .x = mouse.x,
                           .y = mouse.y,
                           .xrel = mouse.step_x,
                           .yrel = mouse.step_y}});
  add({.button = {.type = phase == PointerPhase::down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                  .timestamp = milliseconds,
                  .button = static_cast<Uint8>(mouse.button),
                  .x = mouse.x,
                  .y = mouse.y}});
}

void add_finger_event(PointerPhase phase, int finger, float across, float down,
                      unsigned milliseconds) {
  if (phase == PointerPhase::cancel) add_interruption();
  const SDL_EventType ends = phase == PointerPhase::down ? SDL_FINGERDOWN : SDL_FINGERUP;
  add({.tfinger = {.type = phase == PointerPhase::move ? SDL_FINGERMOTION : ends,
                   .timestamp = milliseconds,
                   .fingerId = finger,
                   .x = across,
                   .y = down}});
}

void add_wheel_event(int notches) {
  add({.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}});
}

void add_back_event() {
  add({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_AC_BACK, SDLK_AC_BACK}}});
}

void add_paste_event() {
  add({.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL}}});
}

}  // namespace crokinole
