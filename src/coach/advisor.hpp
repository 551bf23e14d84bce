#pragma once

#include <stop_token>

#include "ai/decision.hpp"
#include "ai/situation.hpp"

namespace crokinole {

struct Suggestion {
  Appraisal appraisal;
  /// Why, in plain words, from what the shot does and what it leaves the next player.
  std::string reason;
};

using Advice = std::vector<Suggestion>;

/// Up to three different shots for the shooter's own hand, best first. The arc must not be blocked.
Advice advise(const Situation& situation, Seed seed, const std::stop_token& stop = {});

std::string explain(const Situation& situation, const Appraisal& appraisal, Seed seed);

/// Where one shot sends the discs, over many slips of the hand.
struct Spread {
  Odds odds;
  /// The resting place of each disc that moved, in each trial.
  std::vector<Disc> rests;
};

/// Quick enough to run in every frame, on the calling thread. The draws are always the same, so
/// the figures hold still when the aim does.
Spread spread_of(const Situation& situation, const Shot& shot);

}  // namespace crokinole
