#pragma once

#include <stop_token>

#include "ai/judge.hpp"

namespace crokinole {

/// How hard and how well a search thinks.
struct Thinking {
  /// The budget. It is counted in simulations, so a search gives the same shot on any machine
  /// speed.
  int simulations = 40000;
  Outlook outlook = Outlook::winning;
  /// The share of samples kept for ricochets, doubles, combinations, caroms and quiet shots.
  double craft = 0.45;
  /// 2 checks a round's next-to-last shot against a searched reply.
  int depth = 1;

  bool operator==(const Thinking&) const = default;
};

/// The levelled bots' one-ply search: sample, drop obstructed paths, screen without error, race
/// the best under the hand's error, refine the finalists, and report their odds from fresh draws.
/// A pure function of its arguments. Once stopped, it soon returns the best found so far. The arc
/// must not be blocked.
Decision search(const Situation& situation, const Thinking& thinking, const Network& network,
                Seed seed, const std::stop_token& stop = {}, const Objective& objective = {});

/// Judges any legal shot as the search judges its own. The same seed gives the same draws.
Appraisal judge_shot(const Situation& situation, const Shot& shot, int trials, Seed seed);

}  // namespace crokinole
