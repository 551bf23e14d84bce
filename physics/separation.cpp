#include "physics/separation.hpp"

#include "physics/board.hpp"

namespace crokinole {

namespace {

/// The move that takes `at` out of a body, or nothing if it is not too far in.
Vec2 way_out(Vec2 at, Vec2 body, Millimetres reach) {
  const Vec2 offset = at - body;
  if (length_squared(offset) >= square(reach - 0.999 * kOverlapAllowed)) return {0, 0};
  return glm::normalize(offset) * (reach - kOverlapAllowed / 2) - offset;
}

bool ease_disc(DiscOutcome& disc, Outcome& outcome) {
  const Vec2 before = disc.at;
  for (const Vec2 peg : kPegs) disc.at += way_out(disc.at, peg, kPegReach);
  for (DiscOutcome& other : outcome) {
    if (&other == &disc || other.ending != Ending::surface) continue;
    const Vec2 move = way_out(disc.at, other.at, kDiscDiameter);
    if (move == Vec2(0, 0)) continue;
    disc.at += move / 2.0;
    other.at -= move / 2.0;
    other.in_play = true;
  }
  return disc.at != before;
}

}  // namespace

int ease_apart(Outcome& outcome) {
  constexpr int kMostPasses = 10000;
  bool moved = true;
  int passes = 0;
  for (; moved && passes < kMostPasses; ++passes) {
    moved = false;
    for (DiscOutcome& disc : outcome) {
      if (disc.in_play && disc.ending == Ending::surface && ease_disc(disc, outcome)) moved = true;
    }
  }
  return passes;
}

}  // namespace crokinole
