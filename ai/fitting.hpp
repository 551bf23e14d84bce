#pragma once

#include <functional>

#include "ai/weights.hpp"

namespace crokinole {

struct FitProgress {
  int rounds_played = 0;
  /// The error in the chance of winning on a generation's rounds, before and after learning from
  /// them. The first is the honest one.
  double unseen_error = 0;
  double seen_error = 0;
};

using FitReport = std::function<void(const FitProgress&)>;

/// Fits a mode's network from nothing, by generations of self-play: each learns from the rounds
/// that the last one played. The result depends only on the arguments.
Weights fit_network(Mode mode, int rounds, Seed seed, const FitReport& report);

// These two go on from a fitted network, of this mode or of one with fewer sides.

/// Learns another mode or a changed board, in far fewer rounds than from nothing.
Weights adapt_network(const Weights& from, Mode mode, int rounds, Seed seed,
                      const FitReport& report);

/// Learns gently from whole rounds, which corrects the stated chances.
Weights calibrate_network(const Weights& from, Mode mode, int rounds, Seed seed,
                          const FitReport& report);

}  // namespace crokinole
