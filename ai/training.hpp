#pragma once

#include "ai/self_play.hpp"

namespace crokinole {

/// Small random weights inside and none at the outputs, so that it still rates all positions alike.
Weights untrained_network(Mode mode, Seed seed);

/// Fits the network to the examples by Adam with weight decay: cross-entropy for the chances, and
/// squared error for the points. `pace` scales the steps: at a small one, it keeps what it knew.
void train_at(double pace, Weights& network, Mode mode, std::span<const Example> examples,
              int epochs, Seed seed);

/// The root mean square error in the next shooter's chance of winning.
double win_error(const Weights& network, Mode mode, std::span<const Example> examples);

}  // namespace crokinole
