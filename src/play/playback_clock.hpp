#pragma once

#include <utility>

#include "physics/units.hpp"

namespace crokinole {

/// How fast a game is shown.
class PlaybackClock {
 public:
  /// 1 is real time and 0 is paused.
  void set_speed(double speed) { speed_ = speed; }
  [[nodiscard]] double speed() const { return speed_; }
  /// Pauses, and moves on by this much in the next frame.
  void step(Seconds length) {
    speed_ = 0;
    step_ = length;
  }

  /// The game time for a frame.
  Seconds advance(Seconds elapsed) { return elapsed * speed_ + std::exchange(step_, 0); }

 private:
  double speed_ = 1;
  Seconds step_ = 0;
};

}  // namespace crokinole
