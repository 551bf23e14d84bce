#pragma once

#include <cstdint>
#include <vector>

#include "physics/disc.hpp"
#include "physics/spin.hpp"

namespace crokinole {

enum class EventKind : std::uint8_t { flick, disc_hit, peg_hit, lip, drop, ditch };

struct TraceEvent {
  Seconds time = 0;
  EventKind kind = EventKind::flick;
  /// For a hit between discs, the one that was moving faster.
  DiscIndex disc = 0;
  /// The disc or the peg that was hit.
  std::size_t other = 0;
  /// Where `disc` was.
  Vec2 at{0, 0};
  /// The closing speed of a hit; otherwise the disc's speed.
  MmPerSecond speed = 0;
};

/// A disc's state at one moment. Until its next leg it slides straight on.
struct Leg {
  Seconds time = 0;
  Vec2 at{0, 0};
  Vec2 velocity{0, 0};
  Spin spin{};
};

/// A whole shot as data, from which any frame, sound or trail can be made.
struct Trace {
  MmPerSecondSquared deceleration = 1;
  Seconds duration = 0;
  /// By disc, in time order. The first leg starts at time 0.
  std::vector<std::vector<Leg>> legs;
  std::vector<TraceEvent> events;

  /// A disc that has sunk or left the surface stays where it did so.
  [[nodiscard]] Leg state_at(DiscIndex disc, Seconds time) const;
  /// How far a disc has turned by then, anticlockwise. It may spin on after `duration`.
  [[nodiscard]] Radians turn_at(DiscIndex disc, Seconds time) const;
};

}  // namespace crokinole
