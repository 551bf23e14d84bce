#pragma once

#include <memory>

#include "src/audio/synth.hpp"
#include "src/scene/board_scene.hpp"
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

  /// `pan` runs from -1 (left) to 1. The delay keeps apart sounds that fall in one frame.
  void play(EventKind kind, MmPerSecond speed, double pan, Seconds delay = 0);
  void play_slide(const Trace& trace);
  /// Each from where `camera` sees it.
  void play(const Sounds& sounds, const Camera& camera);

 private:
  struct Voice {
    std::vector<std::int16_t> stereo;
    std::shared_ptr<Mix_Chunk> chunk;
  };

  [[nodiscard]] bool audible() const { return open_ && volume_ > 0; }
  void start(const Samples& samples, double pan, Seconds delay);

  bool open_ = false;
  double volume_ = 1;
  Random random_{0, 0, Purpose::show};
  /// One for each of the mixer's channels.
  std::vector<Voice> voices_;
};

}  // namespace crokinole
