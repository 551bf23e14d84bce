#include "ai/effort.hpp"

#include <algorithm>

#include "ai/sampler.hpp"

namespace crokinole {

namespace {

/// Less cuts short a search of a crowded round of real play; more keeps a player waiting on a pack.
constexpr Work kWorkPerSimulation = 720;

/// A budget affords at least this many shots. More cut short the rattles of a real round; with
/// fewer, the shots that every search must try overrun a small budget.
constexpr Work kFewestShots = 40;

}  // namespace

WorkBudget::WorkBudget(int simulations)
    : left_(simulations * kWorkPerSimulation), most_for_a_shot_(left_ / kFewestShots) {}

int WorkBudget::trials(int wanted, Work each) const {
  if (affords(wanted * each)) return wanted;
  const Work pairs = left_ / (2 * std::max<Work>(1, each));
  return std::min(wanted, 2 * static_cast<int>(std::max<Work>(1, pairs)));
}

double affordable_share(const Situation& situation) {
  constexpr int kProbes = 24;
  /// The probes themselves may cost as much as this many simulations.
  constexpr Work kProbingWork = 200 * kWorkPerSimulation;
  const FreeArc arc(situation.position);
  Random random(0);
  const std::vector<Candidate> candidates = direct_shots(situation, {arc}, kProbes, random);
  Work work = 0;
  int probes = 0;
  for (; probes < kProbes && work < kProbingWork; ++probes) {
    const Shot& shot = candidates[random.below(candidates.size())].shot;
    predict_counting(situation.position.discs, shot, situation.material, kProbingWork, work);
  }
  return std::min(1.0,
                  static_cast<double>(probes * kWorkPerSimulation) / static_cast<double>(work));
}

}  // namespace crokinole
