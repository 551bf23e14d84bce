#include "ai/obstruction.hpp"

#include "physics/slide.hpp"

namespace crokinole {

Millimetres lane_clearance(const Candidate& candidate, const Discs& discs) {
  const Vec2 start = candidate.shot.start;
  const Vec2 path = candidate.end - start;
  const double per_length_squared = 1 / length_squared(path);
  const auto distance_squared = [&](Vec2 centre) {
    const double share = std::clamp(glm::dot(centre - start, path) * per_length_squared, 0.0, 1.0);
    return length_squared(centre - (start + path * share));
  };

  double nearest_peg = kNever;
  for (const Vec2 peg : kPegs) nearest_peg = std::min(nearest_peg, distance_squared(peg));
  double nearest_disc = kNever;
  for (DiscIndex disc = 0; disc < discs.size(); ++disc) {
    if (disc != candidate.target)
      nearest_disc = std::min(nearest_disc, distance_squared(discs[disc].at));
  }
  return std::min(std::sqrt(nearest_peg) - kPegReach, std::sqrt(nearest_disc) - kDiscDiameter);
}

}  // namespace crokinole
