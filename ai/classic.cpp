#include "ai/classic.hpp"

#include "ai/estimator.hpp"
#include "ai/obstruction.hpp"
#include "ai/sampler.hpp"
#include "physics/hole.hpp"

namespace crokinole {

namespace {

Points worth(const DiscOutcome& disc) {
  return disc.ending == Ending::hole ? kTwenty : zone_points(disc.at);
}

/// From 1 for a shot that cannot go wrong, down to 0. Long, thin and narrow shots are harder.
double ease(const Candidate& candidate, const Estimate& estimate, Millimetres clearance,
            const Material& material) {
  constexpr Millimetres kHopelessLength = 1200;
  constexpr Millimetres kRoomyLane = 12;
  const Millimetres length = glm::distance(candidate.shot.start, candidate.end);
  const double lane = 0.5 + 0.5 * std::min(1.0, clearance / kRoomyLane);
  const double common = estimate.fullness * (1 - length / kHopelessLength) * lane;
  if (candidate.target) return common;

  // At the hole, thinness is distance from its centre and from the best weight.
  const double off_weight =
      std::abs(std::log(candidate.shot.speed() / twenty_weight(length, material)));
  return common * (1 - 0.2 * glm::length(candidate.end) / drop_radius(material.hole)) *
         std::max(0.0, 1 - off_weight);
}

/// The shooter's lead over the strongest other side once the estimate is applied to the points.
double value_of(const Candidate& candidate, const Estimate& estimate, double discount,
                const Position& position, Scores points) {
  const bool valid = candidate.target
                         ? estimate.target.has_value()
                         : !position.play_to_middle || in_the_middle(estimate.shooter.at);
  if (candidate.target && estimate.target) {
    const Disc& target = position.discs[*candidate.target];
    points[target.side] += worth(*estimate.target) - zone_points(target.at);
  }
  return lead_of(position.side(), points, position.lineup().sides) +
         (valid ? discount * worth(estimate.shooter) : 0);
}

}  // namespace

Decision choose_classic(const Situation& situation, int samples, Seed seed) {
  const Position& position = situation.position;
  const FreeArc arc(position);
  const Scores points = round_points(position);
  Random random(seed, 0, Purpose::sampling);

  Decision decision;
  const std::vector<Candidate> candidates = direct_shots(situation, {arc}, samples, random);
  decision.sampled = static_cast<int>(candidates.size());

  // If every path is blocked, the least blocked one has the best hope.
  const Candidate* best = &candidates.front();
  Millimetres best_clearance = -kNever;
  std::optional<double> best_value;
  std::size_t ties = 0;
  for (const Candidate& candidate : candidates) {
    decision.paths.push_back({candidate.shot.start, candidate.end, std::nullopt});
    const Millimetres clearance = lane_clearance(candidate, position.discs);
    if (clearance < 0) {
      ++decision.obstructed;
      if (!best_value && clearance > best_clearance) {
        best = &candidate;
        best_clearance = clearance;
      }
      continue;
    }
    const Estimate estimate = estimate_rest(candidate, situation);
    const double value =
        value_of(candidate, estimate, ease(candidate, estimate, clearance, situation.material),
                 position, points);
    decision.paths.back().value = value;
    ++decision.simulations;

    constexpr double kSameValue = 1e-9;
    if (best_value && value < *best_value - kSameValue) continue;
    ties = best_value && value <= *best_value + kSameValue ? ties + 1 : 1;
    best_value = value;
    // Each of the equal best is kept with the same chance.
    if (random.below(ties) == 0) best = &candidate;
  }

  const Points present_lead = lead_of(position.side(), points, position.lineup().sides);
  decision.ranked.push_back(
      {.shot = best->shot, .kind = best->kind, .value = best_value.value_or(present_lead)});
  const Estimate estimate = estimate_rest(*best, situation);
  decision.rests.push_back({position.discs.size(), estimate.shooter.at});
  if (best->target && estimate.target)
    decision.rests.push_back({*best->target, estimate.target->at});
  return decision;
}

}  // namespace crokinole
