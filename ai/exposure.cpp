#include "ai/exposure.hpp"

#include <bit>
#include <span>

#include "physics/floats4.hpp"
#include "rules/placement.hpp"

namespace crokinole {

namespace {

// The networks are fitted to exposures measured with these numbers. Changing one needs a new fit.

/// Starts tried, evenly along the arc from end to end. With fewer, a narrow lane can fall between
/// two of them; more slow down every evaluation.
constexpr std::size_t kStarts = 12;
constexpr std::size_t kStartsAtOnce = sizeof(Floats4) / sizeof(float);
static_assert(kStarts % kStartsAtOnce == 0);

/// In millimetres. A lane with this much to spare is fully open; one short by as much is shut.
/// Smaller calls a disc hidden that a thin hit can reach; larger blurs open and hidden together.
constexpr float kMargin = 12;

/// In millimetres, along the lane from the target's centre. A body at least this far in front
/// blocks in full. Smaller lets a neighbour at the target's side hide it; larger overlooks a guard
/// close in front.
constexpr auto kFullyInFront = static_cast<float>(kDiscRadius);

/// Millimetres of room that a lane gains for each one by which a body is short of `kFullyInFront`.
/// Lower lets a body behind the target shut the lane; higher makes exposure jump at a small move.
constexpr float kRoomPerSetback = 2;

using PerStart = std::array<float, kStarts>;

struct SouthStarts {
  PerStart x;
  PerStart y;
};

const SouthStarts kSouthStarts = [] {
  SouthStarts starts{};
  for (std::size_t i = 0; i < kStarts; ++i) {
    const Vec2 start =
        start_at(Seat::south, kHalfArc * (2.0 * static_cast<double>(i) / (kStarts - 1) - 1));
    starts.x[i] = static_cast<float>(start.x);
    starts.y[i] = static_cast<float>(start.y);
  }
  return starts;
}();

/// A peg or a disc, from the target.
struct Blocker {
  glm::vec2 offset;
  float reach;
};
using Blockers = std::array<Blocker, kPegs.size() + kMaxDiscs>;

/// A body that is farther north is behind the target from nearly every start, and is left out. That
/// is half of them at random, so it is done without a branch.
std::size_t list_blockers(const PerDisc<glm::vec2>& discs, DiscIndex target, Blockers& blockers) {
  std::size_t count = 0;
  const auto add = [&](glm::vec2 body, Millimetres reach, bool counts) {
    blockers[count] = {body - discs[target], static_cast<float>(reach)};
    count += std::size_t{counts} & std::size_t{body.y <= discs[target].y};
  };
  for (const Vec2 peg : kPegs) add(peg, kPegReach, true);
  for (DiscIndex disc = 0; disc < discs.size(); ++disc)
    add(discs[disc], kDiscDiameter, disc != target);
  return count;
}

}  // namespace

glm::vec2 seen_from(Seat seat, Vec2 at) {
  const Vec2 back = seat_direction(seat);
  return {cross(back, at), -glm::dot(back, at)};
}

float exposure(const PerDisc<glm::vec2>& discs, DiscIndex target) {
  const glm::vec2 centre = discs[target];

  // Unit vectors from the target back to each start.
  PerStart x;
  PerStart y;
  for (std::size_t i = 0; i < kStarts; ++i) {
    const float dx = kSouthStarts.x[i] - centre.x;
    const float dy = kSouthStarts.y[i] - centre.y;
    const float scale = 1 / std::sqrt(dx * dx + dy * dy);
    x[i] = dx * scale;
    y[i] = dy * scale;
  }

  using Lanes = std::array<Floats4, kStarts / kStartsAtOnce>;
  const auto xs = std::bit_cast<Lanes>(x);
  const auto ys = std::bit_cast<Lanes>(y);
  Lanes room;
  room.fill(Floats4{} + kMargin);
  Blockers blockers;
  const std::size_t count = list_blockers(discs, target, blockers);
  for (const auto& [offset, reach] : std::span(blockers).first(count)) {
    for (std::size_t i = 0; i < room.size(); ++i) {
      const Floats4 setback =
          greater(kFullyInFront - (offset.x * xs[i] + offset.y * ys[i]), Floats4{});
      const Floats4 across = offset.x * ys[i] - offset.y * xs[i];
      room[i] = lesser(greater(across, -across) - reach + kRoomPerSetback * setback, room[i]);
    }
  }

  // Each start counts from 0, with -kMargin of room, to 1, with kMargin.
  float open = 0;
  for (const float gap : std::bit_cast<PerStart>(room)) open += std::max(0.0F, gap + kMargin);
  return open / (2 * kMargin * kStarts);
}

float exposure(const Discs& discs, DiscIndex target, Seat seat) {
  PerDisc<glm::vec2> seen;
  for (const Disc& disc : discs) seen.push_back(seen_from(seat, disc.at));
  return exposure(seen, target);
}

}  // namespace crokinole
