#pragma once

#include "src/audio/sound_device.hpp"
#include "src/audio/synth.hpp"
#include "src/scene/camera.hpp"

namespace crokinole {

/// Plays any number of sounds at once. With no audio device it is silent.
class Speaker {
 public:
  /// From 0 to 1.
  void set_volume(double volume) { volume_ = volume; }

  /// `pan` runs from -1 (left) to 1.
  void play(const Sound& sound, double pan);
  /// Each from where `camera` sees it.
  void play(const Sounds& sounds, const Camera& camera);

 private:
  [[nodiscard]] bool audible() const { return device_.open() && volume_ > 0; }
  void start(const Samples& samples, double pan, Seconds delay);

  SoundDevice device_;
  double volume_ = 1;
  Random random_{0, 0, Purpose::show};
};

}  // namespace crokinole
