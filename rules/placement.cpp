#include "rules/placement.hpp"

#include <algorithm>

namespace crokinole {

namespace {

constexpr Millimetres kClearance = kDiscDiameter + 0.01;

template <typename Spans>
Radians nearest_in(const Spans& spans, Radians place) {
  Radians best = spans[0].low;
  for (const Range& span : spans) {
    const Radians near = std::clamp(place, span.low, span.high);
    if (std::abs(near - place) < std::abs(best - place)) best = near;
  }
  return best;
}

}  // namespace

Vec2 start_at(Seat seat, Radians place) {
  return rotated(seat_direction(seat), place) * kOuterLine;
}

Radians place_of(Seat seat, Vec2 start) {
  const Vec2 middle = seat_direction(seat);
  return std::atan2(cross(middle, start), glm::dot(middle, start));
}

FreeArc::FreeArc(const Position& position)
    : seat_(position.seat()), full_(position.discs.size() == kMaxDiscs) {
  for (const Disc& disc : position.discs) {
    if (length_squared(disc.at) > square(kOuterLine - kLineReach - kClearance) &&
        glm::dot(disc.at, seat_direction(seat_)) > 0)
      near_.push_back(disc.at);
  }
  spans_ = spans_at(0);
  blocked_ = spans_.empty();
  if (blocked_) spans_.push_back({-kHalfArc, kHalfArc});
}

FreeArc::Spans FreeArc::spans_at(Millimetres forward) const {
  const Millimetres line = kOuterLine - forward;
  Spans spans{{-kHalfArc, kHalfArc}};
  for (const Vec2 disc : near_) {
    const Millimetres radius = glm::length(disc);
    if (radius <= line - kClearance) continue;
    // The law of cosines, in the triangle of the hole, the disc and a shooter that touches it.
    const Radians half =
        std::acos((square(radius) + square(line) - square(kClearance)) / (2 * radius * line));
    const Radians middle = place_of(seat_, disc);
    const Range taken{middle - half, middle + half};
    const Spans before = spans;
    spans.clear();
    for (const Range& span : before) {
      if (span.low < taken.low) spans.push_back({span.low, std::min(span.high, taken.low)});
      if (span.high > taken.high) spans.push_back({std::max(span.low, taken.high), span.high});
    }
  }
  return spans;
}

Radians FreeArc::nearest(Radians place) const {
  return nearest_in(spans_, place);
}

Vec2 FreeArc::free_start(Radians place, Millimetres forward) const {
  // Rounding must not move a start that is meant to be on the middle.
  constexpr Millimetres kOnTheMiddle = 1e-9;
  forward = std::abs(forward) < kOnTheMiddle ? 0 : std::clamp(forward, -kLineReach, kLineReach);
  const Spans spans = spans_at(forward);
  if (spans.empty())
    return moved_forward(start_at(seat_, std::clamp(place, -kHalfArc, kHalfArc)), -kLineReach);
  return moved_forward(start_at(seat_, nearest_in(spans, place)), forward);
}

Vec2 FreeArc::start_by_share(double share) const {
  Radians total = 0;
  for (const Range& span : spans_) total += span.high - span.low;
  Radians remaining = share * total;
  const auto start = [this](Radians place) {
    return moved_forward(start_at(seat_, place), blocked_ ? -kLineReach : 0);
  };
  for (const Range& span : spans_) {
    if (span.low + remaining <= span.high) return start(span.low + remaining);
    remaining -= span.high - span.low;
  }
  return start(spans_.back().high);
}

Vec2 FreeArc::shifted(Vec2 start, Millimetres rightwards) const {
  return free_start(place_of(seat_, start) + rightwards / kOuterLine, forward_of(start));
}

std::optional<Message> start_fault(const Position& position, Vec2 start) {
  // Lets in a start at a very edge that was written to three decimals.
  constexpr Millimetres kRounding = 0.001;

  constexpr std::array kSeatWords{msgid("south"), msgid("west"), msgid("north"), msgid("east")};
  const Millimetres radius = glm::length(start);
  if (!(std::abs(radius - kOuterLine) <= kLineReach + kRounding)) {
    return msg(
        "the start is {distance:.6g} mm from the hole, but must be on the outer line, at {line} "
        "(within {reach:.5g})",
        radius, kOuterLine, kLineReach);
  }
  const Radians place = std::abs(place_of(position.seat(), start));
  if (place > kHalfArc + kRounding / kOuterLine) {
    return msg(
        "the start is outside player {player}'s quadrant: {angle:.2f} degrees from the middle of "
        "the {seat} seat, where at most 48 is allowed",
        position.player(), to_degrees(place), kSeatWords[index_of(position.seat())]);
  }
  for (DiscIndex disc = 0; disc < position.discs.size(); ++disc) {
    const Millimetres overlap = kDiscDiameter - glm::distance(start, position.discs[disc].at);
    if (overlap > kOverlapAllowed)
      return msg("the start overlaps disc {disc} by {depth:.2f} mm", disc, overlap);
  }
  return std::nullopt;
}

std::optional<Message> speed_fault(const Shot& shot) {
  const MmPerSecond speed = shot.speed();
  if (speed > 0 && speed <= kMaxSpeed + 1e-9) return std::nullopt;
  return msg(
      "the speed (from vx and vy) is {speed:.9g} mm/s, but must be above 0 and at most {most}",
      speed, kMaxSpeed);
}

Shot executed_shot(const Shot& intended, const Hand& hand, const Slip& slip, const FreeArc& arc) {
  const bool moves = hand.place > 0;
  return {moves ? arc.shifted(intended.start, hand.place * slip.place) : intended.start,
          slipped_velocity(intended.velocity, hand, slip)};
}

}  // namespace crokinole
