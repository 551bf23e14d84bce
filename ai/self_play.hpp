#pragma once

#include "ai/network.hpp"

namespace crokinole {

/// A position, and what the network should say of it.
struct Example {
  std::vector<Feature> features;
  std::array<float, Weights::kOutputs> target{};
};

struct SelfPlay {
  Mode mode = Mode::singles;
  int rounds = 1000;
  /// The most that a player may spend on a shot.
  int simulations = 2000;
  /// How much of each later correction is passed back a shot: 1 trusts only how the round ended,
  /// and 0 only the network's view of the next position.
  double carry = 0.7;
  /// To learn what a gap in skill is worth: mostly levels as they are, never all alike on purpose,
  /// and with no careless shots.
  bool matches = false;
};

/// Plays rounds on the predictor with a mix of tables, hands and levels, on all cores.
std::vector<Example> play_for_examples(const SelfPlay& plan, const Network& network, Seed seed);

}  // namespace crokinole
