#pragma once

#include "src/scene/sound_output.hpp"
#include "src/scene/sounds.hpp"
#include "src/window/audio/sound_device.hpp"
#include "src/window/audio/synth.hpp"

namespace crokinole {

/// Plays any number of sounds at once. With no audio device it is silent.
class Speaker final : public SoundOutput {
 public:
  void set_volume(double volume) override { volume_ = volume; }

  void play(const Sound& sound, double pan) override;
  void play(const Sounds& sounds, const Camera& camera) override;

 private:
  [[nodiscard]] bool audible() const { return device_.open() && volume_ > 0; }
  void start(const Samples& samples, double pan, Seconds delay);

  SoundDevice device_;
  double volume_ = 1;
  Random random_{0, 0, Purpose::other};
};

}  // namespace crokinole
