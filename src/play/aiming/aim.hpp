#pragma once

#include "rules/placement.hpp"

namespace crokinole {

/// The power bar runs from 0 to 1, and gives most of its length to soft shots.
MmPerSecond speed_of_power(double power);
double power_of_speed(MmPerSecond speed);

/// The shot that a person is lining up. Every device edits this, and it is always legal.
class Aim {
 public:
  /// From the free start nearest `place` and `forward` of the line, at the hole.
  Aim(const Position& position, Radians place, MmPerSecond speed, Millimetres forward = 0);

  [[nodiscard]] const Shot& shot() const { return shot_; }
  [[nodiscard]] Radians place() const { return place_of(position_.seat(), shot_.start); }
  [[nodiscard]] Millimetres forward() const { return forward_; }
  [[nodiscard]] Vec2 target() const { return shot_.start + shot_.heading() * reach_; }
  [[nodiscard]] const Position& position() const { return position_; }

  /// Takes a legal shot as it is, to the last bit.
  void adopt(const Shot& shot);
  /// These three keep the aim on the same point. A step hops over a disc that is in the way.
  void move_to(Radians place);
  void step(Radians rightwards);
  /// Of the line's middle, as far as the rules allow.
  void set_forward(Millimetres forward);
  void point_at(Vec2 target);
  void turn(Radians anticlockwise);
  void set_speed(MmPerSecond speed);
  void add_power(double power);
  /// Goes through the opposing discs, the hole and the shooter's own discs.
  void next_target();

 private:
  Position position_;
  FreeArc arc_;
  Millimetres forward_;
  Shot shot_;
  /// How far along the line the point aimed at lies.
  Millimetres reach_ = kOuterLine;
  std::size_t targets_visited_ = 0;
};

}  // namespace crokinole
