#pragma once

#include "rules/position.hpp"
#include "src/scene/board_scene.hpp"
#include "src/scene/input.hpp"

namespace crokinole {

/// Places, drags and removes the discs of a position, as on the free table.
class PositionEditor {
 public:
  explicit PositionEditor(Position& position) : position_(position) {}

  /// A press on the bare board puts down a disc of `side`. A tap on a disc gives it to the next
  /// side.
  void handle(const PointerEvent& event, const Camera& camera, Side side);
  /// For keys and gamepads: a cursor that moves about the board, and picks up and puts down.
  void show_cursor(bool shown);
  [[nodiscard]] bool has_cursor() const { return cursor_.has_value(); }
  void handle(const Input& input, const Camera& camera, Side side, Seconds elapsed);
  /// Keeps the discs, on the sides that the new mode has.
  void set_mode(Mode mode);
  /// Deals so many out in the order of play, from the player to shoot.
  void set_shots_left(std::size_t shots);
  [[nodiscard]] BoardScene scene() const;

 private:
  void put_down();
  void move_cursor(Vec2 to);

  Position& position_;
  std::optional<Disc> carried_;
  std::optional<Vec2> origin_;
  bool dragged_ = false;
  Vec2 grip_{0, 0};
  std::optional<Vec2> cursor_;
};

}  // namespace crokinole
