#include "ai/effort.hpp"

#include <algorithm>

#include "ai/sampler.hpp"
#include "physics/predictor.hpp"

namespace crokinole {

double effort_of(const Outcome& outcome) {
  const auto moved = static_cast<double>(std::ranges::count_if(outcome, &DiscOutcome::in_play));
  return moved * moved * moved;
}

double affordable_share(const Situation& situation) {
  constexpr double kAffordableEffort = 1000;
  constexpr int kProbes = 24;
  const FreeArc arc(situation.position);
  Random random(0);
  const std::vector<Candidate> candidates = sample_direct(situation, arc, kProbes, random);
  double effort = 0;
  for (int probe = 0; probe < kProbes; ++probe) {
    const Shot& shot = candidates[random.below(candidates.size())].shot;
    effort += effort_of(predict(situation.position.discs, shot, situation.material));
  }
  return std::min(1.0, kAffordableEffort * kProbes / effort);
}

}  // namespace crokinole
