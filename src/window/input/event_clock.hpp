#pragma once

#include <cstdint>
#include <optional>

namespace crokinole {

/// While this lives, the timestamps of SDL's pointer events are the system's own, where it gives
/// any. SDL2 itself stamps an event when it is pumped, which is about once a frame.
class EventClock {
 public:
  EventClock();
  EventClock(const EventClock&) = delete;
  EventClock& operator=(const EventClock&) = delete;
  ~EventClock();

  [[nodiscard]] bool exact() const { return latest_.has_value(); }

 private:
  /// In milliseconds, of the system's event that SDL is translating.
  std::optional<std::uint32_t> latest_;
};

}  // namespace crokinole
