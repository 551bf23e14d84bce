#pragma once

#include <stop_token>

#include "ai/judge.hpp"

namespace crokinole {

/// The levelled bots' one-ply search: sample, drop obstructed paths, screen without error, race
/// the best under the hand's error, refine the finalists, and report their odds from fresh draws.
/// A pure function of its arguments. Once stopped, it soon returns the best found so far. The
/// board must not be full.
Decision search(const Situation& situation, const Thinking& thinking, const Network& network,
                Seed seed, const std::stop_token& stop = {}, const Objective& objective = {});

/// Judges any legal shot as the search judges its own. The same seed gives the same draws.
Appraisal judge_shot(const Situation& situation, const Shot& shot, int trials, Seed seed);

}  // namespace crokinole
