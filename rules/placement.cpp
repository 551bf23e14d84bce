#include "rules/placement.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace crokinole {

Vec2 start_at(Seat seat, Radians place) {
  return rotated(seat_direction(seat), place) * kOuterLine;
}

Radians place_of(Seat seat, Vec2 start) {
  const Vec2 middle = seat_direction(seat);
  return std::atan2(cross(middle, start), glm::dot(middle, start));
}

FreeArc::FreeArc(const Position& position) : seat_(position.seat()), spans_{{-kHalfArc, kHalfArc}} {
  constexpr Millimetres kClearance = kDiscDiameter + 0.01;
  // Only a set-up position can fill the board; the shooter then has nowhere to go either.
  if (position.discs.size() == kMaxDiscs) spans_.clear();
  for (const Disc& disc : position.discs) {
    const Millimetres radius = glm::length(disc.at);
    if (radius <= kOuterLine - kClearance) continue;
    // The law of cosines, in the triangle of the hole, the disc and a shooter that touches it.
    const Radians half = std::acos((square(radius) + square(kOuterLine) - square(kClearance)) /
                                   (2 * radius * kOuterLine));
    const Radians middle = place_of(seat_, disc.at);
    remove({middle - half, middle + half});
  }
}

void FreeArc::remove(Range taken) {
  const auto before = spans_;
  spans_.clear();
  for (const Range& span : before) {
    if (span.low < taken.low) spans_.push_back({span.low, std::min(span.high, taken.low)});
    if (span.high > taken.high) spans_.push_back({std::max(span.low, taken.high), span.high});
  }
}

Radians FreeArc::nearest(Radians place) const {
  Radians best = spans_[0].low;
  for (const Range& span : spans_) {
    const Radians near = std::clamp(place, span.low, span.high);
    if (std::abs(near - place) < std::abs(best - place)) best = near;
  }
  return best;
}

Vec2 FreeArc::start_by_share(double share) const {
  Radians total = 0;
  for (const Range& span : spans_) total += span.high - span.low;
  Radians remaining = share * total;
  for (const Range& span : spans_) {
    if (span.low + remaining <= span.high) return start_at(seat_, span.low + remaining);
    remaining -= span.high - span.low;
  }
  return start_at(seat_, spans_.back().high);
}

Vec2 FreeArc::shifted(Vec2 start, Millimetres rightwards) const {
  return nearest_start(place_of(seat_, start) + rightwards / kOuterLine);
}

std::optional<std::string> start_fault(const Position& position, Vec2 start) {
  constexpr Millimetres kOffLineAllowed = 0.5;
  // Lets in a start at the very end of the arc that was written to three decimals.
  constexpr Radians kRounding = 0.001 / kOuterLine;

  const Millimetres radius = glm::length(start);
  if (!(std::abs(radius - kOuterLine) <= kOffLineAllowed + 1e-9)) {
    return fmt::format(
        "the start is {:.6g} mm from the hole, but must be on the outer line, at {} (within {})",
        radius, kOuterLine, kOffLineAllowed);
  }
  const Radians place = std::abs(place_of(position.seat(), start));
  if (place > kHalfArc + kRounding) {
    return fmt::format(
        "the start is outside player {}'s quadrant: {:.2f} degrees from the middle of the {} seat, "
        "where at most 48 is allowed",
        position.player(), to_degrees(place), kSeatNames[index_of(position.seat())]);
  }
  for (DiscIndex disc = 0; disc < position.discs.size(); ++disc) {
    const Millimetres overlap = kDiscDiameter - glm::distance(start, position.discs[disc].at);
    if (overlap > kOverlapAllowed)
      return fmt::format("the start overlaps disc {} by {:.2f} mm", disc, overlap);
  }
  return std::nullopt;
}

std::optional<std::string> speed_fault(const Shot& shot) {
  const MmPerSecond speed = shot.speed();
  if (speed > 0 && speed <= kMaxSpeed + 1e-9) return std::nullopt;
  return fmt::format(
      "the speed (from vx and vy) is {:.9g} mm/s, but must be above 0 and at most {}", speed,
      kMaxSpeed);
}

Shot executed_shot(const Shot& intended, const Hand& hand, const Slip& slip, const FreeArc& arc) {
  const bool moves = hand.place > 0 && !arc.blocked();
  return {moves ? arc.shifted(intended.start, hand.place * slip.place) : intended.start,
          slipped_velocity(intended.velocity, hand, slip)};
}

}  // namespace crokinole
