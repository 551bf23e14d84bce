#pragma once

#include <memory>

#include "src/audio/acoustics.hpp"
#include "src/audio/synth.hpp"
#include "src/scene/camera.hpp"

struct Mix_Chunk;

namespace crokinole {

/// Plays any number of sounds at once. With no audio device it is silent.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// From 0 to 1.
  void set_volume(double volume) { volume_ = volume; }

  /// `pan` runs from -1 (left) to 1.
  void play(const Sound& sound, double pan);
  /// Each from where `camera` sees it.
  void play(const Sounds& sounds, const Camera& camera);

 private:
  struct Voice {
    std::vector<float> stereo;
    std::shared_ptr<Mix_Chunk> chunk;
  };

  [[nodiscard]] bool audible() const { return open_ && volume_ > 0; }
  void start(const Samples& samples, double pan, Seconds delay);

  bool open_ = false;
  double volume_ = 1;
  Random random_{0, 0, Purpose::show};
  /// Once the device is open, only its thread touches this.
  Acoustics acoustics_;
  /// One for each of the mixer's channels.
  std::vector<Voice> voices_;
};

}  // namespace crokinole
