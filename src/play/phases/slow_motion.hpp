#pragma once

#include "src/scene/camera_rig.hpp"
#include "src/scene/shot_film.hpp"
#include "src/scene/sounds.hpp"

namespace crokinole {

/// One turn shown again, slowly and from a low camera.
class SlowMotion {
 public:
  SlowMotion(const GameTree& tree, NodeId turn, const Trace& trace);

  /// Returns whether it is over.
  bool advance(Seconds elapsed, Sounds& sounds);
  void describe(bool calm, BoardScene& scene) const;
  [[nodiscard]] const CloseShot& close_shot() const { return close_; }

 private:
  ShotFilm film_;
  Position before_;
  CloseShot close_;
  /// Times real time.
  double speed_;
  /// On the viewer's clock, which starts while the camera is still on its way.
  Seconds time_;
};

}  // namespace crokinole
