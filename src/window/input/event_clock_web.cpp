#include "src/window/input/event_clock.hpp"

namespace crokinole {

// The page gives every pointer event the browser's own time.
EventClock::EventClock() : latest_(0) {}

EventClock::~EventClock() = default;

}  // namespace crokinole
