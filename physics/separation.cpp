#include "physics/separation.hpp"

#include "physics/board.hpp"

namespace crokinole {

namespace {

bool too_far_in(Vec2 at, Vec2 body, Millimetres reach) {
  return length_squared(at - body) < square(reach - 0.999 * kOverlapAllowed);
}

/// The move that takes `at` out of a body.
Vec2 way_out(Vec2 at, Vec2 body, Millimetres reach) {
  const Vec2 offset = at - body;
  return glm::normalize(offset) * (reach - kOverlapAllowed / 2) - offset;
}

bool ease_disc(DiscOutcome& disc, Outcome& outcome) {
  const Vec2 before = disc.at;
  for (const Vec2 peg : kPegs) {
    if (too_far_in(disc.at, peg, kPegReach)) disc.at += way_out(disc.at, peg, kPegReach);
  }
  for (DiscOutcome& other : outcome) {
    if (!too_far_in(disc.at, other.at, kDiscDiameter) || &other == &disc ||
        other.ending != Ending::surface)
      continue;
    const Vec2 move = way_out(disc.at, other.at, kDiscDiameter);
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
