#include "src/window/input/event_clock.hpp"

#include <SDL.h>
#include <SDL_syswm.h>

namespace crokinole {

namespace {

std::optional<std::uint32_t> time_of([[maybe_unused]] const SDL_SysWMmsg& message) {
#ifdef SDL_VIDEO_DRIVER_X11
  // How every event of the XInput 2 extension starts, which is the only one that SDL asks for.
  struct InputEvent {
    XGenericEvent head;
    ::Time time;
  };
  if (message.subsystem != SDL_SYSWM_X11) return std::nullopt;
  const XEvent& event = message.msg.x11.event;
  if (event.type == MotionNotify) return static_cast<std::uint32_t>(event.xmotion.time);
  if (event.type == ButtonPress || event.type == ButtonRelease)
    return static_cast<std::uint32_t>(event.xbutton.time);
  if (event.type == KeyPress || event.type == KeyRelease)
    return static_cast<std::uint32_t>(event.xkey.time);
  if (event.type == GenericEvent && event.xcookie.data != nullptr)
    return static_cast<std::uint32_t>(static_cast<const InputEvent*>(event.xcookie.data)->time);
#endif
  return std::nullopt;
}

}  // namespace

int EventClock::restamp(void* own, SDL_Event* event) {
  auto& clock = *static_cast<EventClock*>(own);
  // Each of the system's events comes just before those that SDL makes of it.
  if (event->type == SDL_SYSWMEVENT) {
    if (const std::optional<std::uint32_t> time = time_of(*event->syswm.msg)) {
      clock.latest_ = time;
      clock.gap_.note(*time, SDL_GetTicks());
    }
    return 0;
  }
  const bool timed = (event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEBUTTONUP) ||
                     (event->type >= SDL_FINGERDOWN && event->type <= SDL_FINGERMOTION) ||
                     event->type == SDL_KEYUP;
  if (timed && clock.latest_) event->common.timestamp = *clock.latest_;
  return 1;
}

Seconds EventClock::age_of(std::uint32_t stamp) const {
  return gap_.age_of(stamp, SDL_GetTicks());
}

EventClock::EventClock() {
  SDL_SetEventFilter(restamp, this);
  SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

EventClock::~EventClock() {
  SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
  SDL_SetEventFilter(nullptr, nullptr);
}

}  // namespace crokinole
