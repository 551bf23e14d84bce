#pragma once

#include <vector>

#include "ai/candidate.hpp"
#include "ai/situation.hpp"
#include "ai/thinking.hpp"
#include "rules/placement.hpp"

namespace crokinole {

/// The best weight for a 20 from `distance` away.
MmPerSecond twenty_weight(Millimetres distance, const Material& material);
inline Shot straight_twenty(Vec2 start, const Material& material) {
  return shot_towards(start, {0, 0}, twenty_weight(glm::length(start), material));
}

/// Where a shooter from `start` touches a body at `centre`. `cut` runs from -1 (grazing its right
/// edge, as the shooter sees it) through 0 (square) to 1.
Vec2 meeting_point(Vec2 start, Vec2 centre, Millimetres reach, double cut);

/// The discs that the shooter may hit for a valid shot.
PerDisc<DiscIndex> opposing_discs(const Position& position);

/// Where sampled shots start.
struct Starts {
  const FreeArc& arc;
  StartDepth depth = StartDepth::middle;
  /// The only start.
  std::optional<Vec2> spot;

  /// One that lies about `share` (0 to 1) of the way along.
  [[nodiscard]] Vec2 draw(double share, Random& random) const;
};

/// At least `count` straight shots: starts along the arc, at every opposing disc (or at the hole
/// on an open board), with random end points and speeds.
std::vector<Candidate> direct_shots(const Situation& situation, const Starts& starts, int count,
                                    Random& random);

/// Any start and speed, roughly towards the middle.
Candidate sample_wild(const FreeArc& arc, Random& random);

}  // namespace crokinole
