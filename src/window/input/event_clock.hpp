#pragma once

#include <SDL_events.h>

#include <cstdint>
#include <optional>

#include "src/window/input/event_times.hpp"

namespace crokinole {

/// While this lives, the timestamps of SDL's pointer events and key releases are the system's own,
/// where it gives any. SDL2 itself stamps an event when it is pumped, which is about once a frame.
class EventClock {
 public:
  EventClock();
  EventClock(const EventClock&) = delete;
  EventClock& operator=(const EventClock&) = delete;
  ~EventClock();

  [[nodiscard]] bool exact() const { return latest_.has_value(); }
  /// Of such a timestamp, where they are exact.
  [[nodiscard]] Seconds age_of(std::uint32_t stamp) const;

 private:
  /// SDL offers each event to this, before it is queued. Returns whether it is to be.
  static int restamp(void* own, SDL_Event* event);

  /// In milliseconds, of the system's event that SDL is translating.
  std::optional<std::uint32_t> latest_;
  ClockGap gap_;
};

}  // namespace crokinole
