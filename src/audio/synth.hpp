#pragma once

#include <vector>

#include "physics/random.hpp"
#include "physics/trace.hpp"

namespace crokinole {

inline constexpr int kSampleRate = 48000;

/// Mono, from -1 to 1.
using Samples = std::vector<float>;

/// The sound of one event. A harder hit is louder and brighter, and `random` makes each one differ.
Samples synthesise(EventKind kind, MmPerSecond speed, Random& random);

/// The hiss of all the discs sliding through a shot.
Samples synthesise_slide(const Trace& trace, Random& random);

}  // namespace crokinole
