#pragma once

#include "physics/random.hpp"
#include "src/scene/board_scene.hpp"

namespace crokinole {

inline constexpr int kSampleRate = 48000;

/// Mono, from -1 to 1.
using Samples = std::vector<float>;

/// The sound of one event. A harder hit is louder and brighter, and `random` makes each one differ.
Samples synthesise(EventKind kind, MmPerSecond speed, Random& random);

/// The tick of a timed shot's middle, or the chime of a perfect one.
Samples synthesise_cue(Cue cue);

/// The hiss of all the discs sliding through a shot.
Samples synthesise_slide(const Trace& trace, Random& random);

}  // namespace crokinole
