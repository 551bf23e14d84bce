#pragma once

#include <SDL.h>

#include "src/scene/input.hpp"

namespace crokinole {

/// Turns a drag with the right or the middle button, and a pair of fingers, into steering.
class CameraGestures {
 public:
  /// Each returns whether the event was part of such a gesture, and so not for aiming.
  bool read(const SDL_MouseMotionEvent& event, Input& input);
  bool read(const SDL_TouchFingerEvent& event, Vec2 at, Input& input);

 private:
  struct Finger {
    SDL_FingerID id;
    Vec2 at;
    Vec2 landed_at;
    Uint32 landed_when;
  };

  /// The first two that are down.
  std::vector<Finger> fingers_;
  bool pinching_ = false;
  /// How far the mouse has moved with its button down.
  Units dragged_ = 0;
};

}  // namespace crokinole
