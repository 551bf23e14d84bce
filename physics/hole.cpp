#include "physics/hole.hpp"

namespace crokinole {

HoleCrossing cross_hole(Vec2 at, Vec2 heading, MmPerSecond speed) {
  // The turn of a disc that only just fails to drop at the very rim. More makes lip-outs wilder.
  constexpr Radians kLipTurn = 1.2;

  // From -1 to 1, and positive when the hole's centre is on the disc's left.
  const double offset = cross(at, heading) / kDropRadius;
  const MmPerSecond limit = kDropSpeed * std::max(0.0, 1 - square(offset));
  if (speed <= limit) return {.drops = true};

  const double grip = limit / speed;
  return {.heading = rotated(heading, kLipTurn * offset * grip),
          .speed = speed * (1 - square(grip) / 2)};
}

}  // namespace crokinole
