#include "ai/exposure.hpp"

#include "rules/placement.hpp"

namespace crokinole {

namespace {

/// The loops over starts are written for the compiler to run four at a time.
constexpr std::size_t kStarts = 12;
using PerStart = std::array<float, kStarts>;

struct Starts {
  PerStart x;
  PerStart y;
};

const Starts kSouthStarts = [] {
  Starts starts{};
  for (std::size_t i = 0; i < kStarts; ++i) {
    const Vec2 start =
        start_at(Seat::south, kHalfArc * (2.0 * static_cast<double>(i) / (kStarts - 1) - 1));
    starts.x[i] = static_cast<float>(start.x);
    starts.y[i] = static_cast<float>(start.y);
  }
  return starts;
}();

}  // namespace

glm::vec2 seen_from(Seat seat, Vec2 at) {
  const Vec2 back = seat_direction(seat);
  return {cross(back, at), -glm::dot(back, at)};
}

float exposure(const PerDisc<glm::vec2>& discs, DiscIndex target) {
  // A lane with this much to spare is fully open; one short by as much is shut.
  constexpr float kMargin = 12;
  const glm::vec2 centre = discs[target];

  // Unit vectors from the target back to each start.
  PerStart x;
  PerStart y;
  PerStart room;
  for (std::size_t i = 0; i < kStarts; ++i) {
    const float dx = kSouthStarts.x[i] - centre.x;
    const float dy = kSouthStarts.y[i] - centre.y;
    const float scale = 1 / std::sqrt(dx * dx + dy * dy);
    x[i] = dx * scale;
    y[i] = dy * scale;
    room[i] = kMargin;
  }

  const auto block = [&](glm::vec2 body, float reach) {
    const glm::vec2 offset = body - centre;
    // A body that is farther north is behind the target from nearly every start.
    if (offset.y > 0) return;
#pragma omp simd
    for (std::size_t i = 0; i < kStarts; ++i) {
      const float behind =
          std::max(0.0F, static_cast<float>(kDiscRadius) - (offset.x * x[i] + offset.y * y[i]));
      const float gap = std::abs(offset.x * y[i] - offset.y * x[i]) - reach + 2 * behind;
      room[i] = gap < room[i] ? gap : room[i];
    }
  };
  for (const Vec2 peg : kPegs) block(peg, static_cast<float>(kPegReach));
  for (DiscIndex disc = 0; disc < discs.size(); ++disc) {
    if (disc != target) block(discs[disc], static_cast<float>(kDiscDiameter));
  }

  float open = 0;
  for (const float gap : room) open += std::max(0.0F, gap + kMargin);
  return open / (2 * kMargin * kStarts);
}

float exposure(const Discs& discs, DiscIndex target, Seat seat) {
  PerDisc<glm::vec2> seen;
  for (const Disc& disc : discs) seen.push_back(seen_from(seat, disc.at));
  return exposure(seen, target);
}

}  // namespace crokinole
