#pragma once

#include "src/scene/camera.hpp"
#include "src/scene/sounds.hpp"

namespace crokinole {

/// Where a scene's sounds go. By itself it is silent.
class SoundOutput {
 public:
  SoundOutput() = default;
  SoundOutput(const SoundOutput&) = delete;
  SoundOutput& operator=(const SoundOutput&) = delete;
  virtual ~SoundOutput() = default;

  /// From 0 to 1.
  virtual void set_volume(double /*volume*/) {}
  /// `pan` runs from -1 (left) to 1.
  virtual void play(const Sound& /*sound*/, double /*pan*/) {}
  /// Each from where `camera` sees it.
  virtual void play(const Sounds& /*sounds*/, const Camera& /*camera*/) {}
};

}  // namespace crokinole
