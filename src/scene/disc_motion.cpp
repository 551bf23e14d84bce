#include "src/scene/disc_motion.hpp"

#include "physics/hole.hpp"
#include "physics/material.hpp"
#include "src/scene/easing.hpp"
#include "src/scene/solid.hpp"

namespace crokinole {

namespace {

/// The farthest out that a disc's centre can be in the ditch.
constexpr Millimetres kAtRail = kDitchRadius - kDiscRadius;

/// Where a disc that leans into the hole can lean no further.
constexpr Millimetres kFullLean = drop_radius(HoleRule::simple);

/// How far the middle must rise for a tilted disc's edge to stay on the floor.
Millimetres rise_for(Vec2 tilt) {
  return (kDiscRadius - kDiscThickness / 2) * std::abs(std::sin(glm::length(tilt)));
}

/// A coin's wobble: the tilt goes round ever faster as it dies away, from `share` 0 to 1.
Vec2 wobble(Vec2 first, double share, double rounds) {
  return rotated(first, 2 * kPi * rounds * share * (0.45 + 0.55 * share)) * square(1 - share);
}

Millimetres distance_to_rail(const Departure& from) {
  const Millimetres along = glm::dot(from.at, from.heading);
  return std::sqrt(std::max(0.0, square(along) + square(kAtRail) - length_squared(from.at))) -
         along;
}

}  // namespace

DiscSprite lying(const Disc& disc, MmPerSecond speed) {
  constexpr Radians kMostLean = 0.24;
  /// A disc this fast has time for half its dip.
  constexpr MmPerSecond kSkimming = 700;
  constexpr Millimetres kFirstDip = kHoleRadius + 1;
  const Millimetres out = glm::length(disc.at);
  if (out == 0) return {.side = disc.side, .height = -kHoleDepth};
  if (out > kSurfaceRadius + kDiscRadius)
    return {.at = disc.at, .side = disc.side, .height = -kDitchDepth};
  if (out >= kFirstDip) return {disc.at, disc.side};
  const double dip =
      eased(progress(-out, -kFirstDip, kFirstDip - kFullLean)) / (1 + square(speed / kSkimming));
  return {.at = disc.at,
          .side = disc.side,
          .tilt = -disc.at / std::max(out, kFullLean) * (kMostLean * dip),
          .height = -1.4 * dip};
}

DiscSprites sprites_of(const Discs& discs) {
  DiscSprites sprites;
  for (const Disc& disc : discs) sprites.push_back(lying(disc));
  return sprites;
}

Departure departure_at(const Trace& trace, const TraceEvent& event) {
  const Vec2 velocity = trace.state_at(event.disc, event.time - 1e-3).velocity;
  return {event.at, velocity == Vec2(0, 0) ? Vec2(0, 1) : glm::normalize(velocity), event.speed};
}

Vec2 landing_of(const Departure& from) {
  /// How long it keeps its speed along the ditch.
  constexpr Seconds kSkid = 0.05;
  const Vec2 at =
      from.at + from.heading * std::min(distance_to_rail(from), from.speed * time_to_land(from));
  const Millimetres skid =
      std::clamp(cross(glm::normalize(at), from.heading) * from.speed * kSkid, -90.0, 90.0);
  return rotated(at, skid / kAtRail);
}

void lip_out(const Departure& from, Seconds since, DiscSprite& disc) {
  constexpr Seconds kWobble = 0.4;
  /// A hop this high tips the disc the most.
  constexpr Millimetres kFullTip = 4;
  const Hop hop = hop_of(glm::length(from.at), from.speed);
  if (hop.height <= 0) return;
  // The far lip is half a hole ahead.
  since -= kFullLean / 2 / std::max(from.speed, 200.0);
  const double force = std::min(1.0, std::sqrt(hop.height / kFullTip));
  const double flown = progress(since, 0, hop.flight);
  const Vec2 tilt = wobble(-from.heading * (0.42 * force * progress(since, 0, 0.02)),
                           progress(since, 0, kWobble), 2.5);
  disc.tilt += tilt;
  disc.height += rise_for(tilt) + hop.height * 4 * flown * (1 - flown);
}

void rattle_in(const Departure& from, Seconds since, DiscSprite& disc) {
  constexpr Seconds kDive = 0.06;
  constexpr Millimetres kPlay = kHoleRadius - kDiscRadius;
  const double force = std::clamp(0.45 + from.speed / 900, 0.45, 1.0);
  const double dived = eased(progress(since, 0, kDive));
  const double settled = progress(since, kDive, kFallTime - kDive);
  const Vec2 way = glm::normalize(from.heading * (from.speed + 1) - from.at * 20.0);
  const Vec2 tilt = wobble(way * (0.46 * force), settled, cross(from.at, way) < 0 ? -4 : 4);
  const DiscSprite leaning = lying({from.at, disc.side}, from.speed);
  disc.at = between(from.at, tilt / 0.46 * kPlay, dived);
  disc.tilt = between(leaning.tilt, tilt, dived);
  disc.height = std::lerp(leaning.height, rise_for(tilt) - kHoleDepth, dived);
}

Seconds time_to_land(const Departure& from) {
  constexpr Seconds kSlowest = 0.14;
  return std::min(kSlowest, distance_to_rail(from) / std::max(from.speed, 1.0));
}

void tumble_off(const Departure& from, Vec2 place, Seconds since, DiscSprite& disc) {
  /// From this speed the rail turns a disc right over.
  constexpr MmPerSecond kSomersault = 1700;
  const Seconds landing = time_to_land(from);
  const Vec2 outwards = glm::normalize(from.at);
  const Seconds flown = std::min(since, landing);
  // Even a disc that only topples must clear the edge.
  const Millimetres slid = std::min(distance_to_rail(from), from.speed * flown);
  Vec2 at = from.at + from.heading * slid;
  at += glm::normalize(at) *
        std::max(0.0, kSurfaceRadius + kDiscRadius * flown / landing - glm::length(at));
  const Millimetres fallen = std::min(kDitchDepth, kGravity / 2 * square(0.6 * flown));
  const Vec2 tipped = outwards * (0.5 * fallen / kDitchDepth);
  const double after = progress(since, landing, kFallTime - landing);
  const double force = std::min(1.0, from.speed / kSomersault);

  // One bounce off the rail, and then the wobble.
  const double bounce = std::min(1.0, after / 0.45);
  disc.at = between(at, place, 1 - std::pow(1 - after, 3));
  // The straight way between two places in the ditch may cut the surface's edge.
  if (after > 0) disc.at *= std::max(1.0, (kSurfaceRadius + kDiscRadius) / glm::length(disc.at));
  disc.tilt = wobble(tipped - outwards * (0.8 * force * eased(std::min(1.0, 6 * after))), after, 3);
  if (force == 1 && bounce < 1)
    disc.tilt = -outwards * (2 * kPi * eased(bounce)) + disc.tilt * square(bounce);
  disc.height = std::lerp(-fallen, -kDitchDepth, bounce) + 12 * force * 4 * bounce * (1 - bounce);
  disc.height = std::max(disc.height, rise_for(disc.tilt) - kDitchDepth);
}

}  // namespace crokinole
