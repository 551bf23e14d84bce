#pragma once

#include <span>

#include "physics/random.hpp"
#include "src/scene/sounds.hpp"

namespace crokinole {

inline constexpr int kSampleRate = 48000;

/// Mono, from -1 to 1.
using Samples = std::vector<float>;

inline std::size_t samples_in(Seconds time) {
  return static_cast<std::size_t>(time * kSampleRate);
}

/// Adds a sine that starts at `level`, and falls to about a third in each `decay`.
void add_ringing(std::span<float> samples, double hertz, Seconds decay, double level);
/// Brings the end to silence, as a sound that is cut off clicks.
void fade_out(Samples& samples);

/// The sound of one event. A harder hit is louder and brighter, and `random` makes each one differ.
Samples synthesise(const Sound& sound, Random& random);

/// The hiss of all the discs sliding through a shot.
Samples synthesise_slide(const Trace& trace, Random& random);

}  // namespace crokinole
