#include "src/window/input/event_clock.hpp"

#include <emscripten/val.h>

namespace crokinole {

namespace {

std::uint32_t page_milliseconds() {
  return static_cast<std::uint32_t>(emscripten::val::global("performance").call<double>("now"));
}

}  // namespace

// The page gives every pointer event the browser's own time. SDL reads a key inside its event.
int EventClock::restamp(void* /*own*/, SDL_Event* event) {
  if (event->type != SDL_KEYUP) return 1;
  const emscripten::val handled = emscripten::val::global("event");
  event->key.timestamp = handled.isUndefined()
                             ? page_milliseconds()
                             : static_cast<std::uint32_t>(handled["timeStamp"].as<double>());
  return 1;
}

Seconds EventClock::age_of(std::uint32_t stamp) const {
  return gap_.age_of(stamp, page_milliseconds());
}

EventClock::EventClock() : latest_(0) {
  // The page's stamps are by the clock that they are compared with.
  gap_.note(0, 0);
  SDL_SetEventFilter(restamp, this);
}

EventClock::~EventClock() {
  SDL_SetEventFilter(nullptr, nullptr);
}

}  // namespace crokinole
