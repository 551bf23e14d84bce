#pragma once

#include "physics/trace.hpp"
#include "src/scene/disc_sprite.hpp"

namespace crokinole {

// How wood moves where the flat physics has nothing to say. It is all show: each function starts
// from what the trace says, and ends where the ruling does.

/// A disc on the surface. Over the hole's edge it leans in, the less so the faster it passes.
DiscSprite lying(const Disc& disc, MmPerSecond speed = 0);
DiscSprites sprites_of(const Discs& discs);

/// A disc meets the hole or the board's edge.
struct Departure {
  Vec2 at{0, 0};
  Vec2 heading{0, 1};
  MmPerSecond speed = 0;
};

Departure departure_at(const Trace& trace, const TraceEvent& event);

/// Each of these takes this long, from the departure.
inline constexpr Seconds kFallTime = 0.55;

/// Adds the hop and the wobble of a disc that the lip has thrown out.
void lip_out(const Departure& from, Seconds since, DiscSprite& disc);
/// It dips, strikes the far wall, and rattles round the hole until it lies flat.
void rattle_in(const Departure& from, Seconds since, DiscSprite& disc);
/// It flies off the edge, strikes the rail, and bounces to `place` in the ditch.
void tumble_off(const Departure& from, Vec2 place, Seconds since, DiscSprite& disc);

/// Where round the ditch its speed would carry it.
Vec2 landing_of(const Departure& from);
/// When a disc that has left the surface meets the rail, or else the floor.
Seconds time_to_land(const Departure& from);

}  // namespace crokinole
