#pragma once

#include "physics/units.hpp"

namespace crokinole {

/// Lowers the picture's quality where frames run slow, and raises it again when they do not.
class Quality {
 public:
  /// How long a frame took to draw and show, and whether the camera moved in it. Waiting for a
  /// display with a slow `refresh` is not slowness.
  void note(Seconds time, bool camera_moved, Seconds refresh = 0);

  /// The share of the window's width at which the board is drawn while the camera moves.
  [[nodiscard]] double moving_resolution() const;
  [[nodiscard]] bool reflections() const { return reflections_; }

 private:
  std::size_t coarseness_ = 0;
  bool reflections_ = true;
  /// Runs of frames: slow ones count up, and quick ones down.
  int moving_run_ = 0;
  int still_run_ = 0;
};

}  // namespace crokinole
