#pragma once

#include "rules/position.hpp"
#include "src/controls/input.hpp"
#include "src/scene/board_scene.hpp"
#include "src/scene/camera.hpp"

namespace crokinole {

/// Places, drags and removes the discs of a position, as on the free table.
class LayoutEditor {
 public:
  explicit LayoutEditor(Position& position) : position_(position) {}

  /// A press on the bare board puts down a disc of `side`.
  void handle(const PointerEvent& event, const Camera& camera, Side side);
  /// Keeps the discs, on the sides that the new mode has.
  void set_mode(Mode mode);
  [[nodiscard]] BoardScene scene() const;

 private:
  void put_down();

  Position& position_;
  std::optional<Disc> carried_;
  std::optional<Vec2> origin_;
  Vec2 grip_{0, 0};
};

}  // namespace crokinole
