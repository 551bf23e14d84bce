#include "src/window/audio/speaker.hpp"

#include "physics/board.hpp"
#include "src/window/audio/cues.hpp"

namespace crokinole {

void Speaker::play(const Sound& sound, double pan) {
  if (audible()) start(synthesise(sound, random_), pan, sound.delay);
}

void Speaker::play(const Sounds& sounds, const Camera& camera) {
  for (const Sound& sound : sounds.impacts) play(sound, camera.faced(sound.at).x / kSurfaceRadius);
  for (const auto& [cue, delay] : sounds.cues) {
    if (audible()) start(synthesise_cue(cue), 0, delay);
  }
  if (sounds.slide && audible()) start(synthesise_slide(*sounds.slide, random_), 0, 0);
}

void Speaker::start(const Samples& samples, double pan, Seconds delay) {
  if (samples.empty()) return;

  // Equal power across the pan, and a volume that is even to the ear.
  const Vec2 gain =
      direction_at(kPi / 4 * (1 + 0.7 * std::clamp(pan, -1.0, 1.0))) * (1.4 * square(volume_));
  std::vector<float> stereo(2 * static_cast<std::size_t>(std::max(0.0, delay) * kSampleRate), 0);
  for (const float sample : samples) {
    for (const double ear : {gain.x, gain.y}) stereo.push_back(static_cast<float>(sample * ear));
  }
  device_.play(std::move(stereo));
}

}  // namespace crokinole
