#include "src/play/aiming/aim.hpp"

#include <vector>

namespace crokinole {

MmPerSecond speed_of_power(double power) {
  return kMaxSpeed * (0.45 * power + 0.55 * std::pow(power, 4));
}

double power_of_speed(MmPerSecond speed) {
  Range power{0, 1};
  for (int i = 0; i < 40; ++i) {
    const double middle = (power.low + power.high) / 2;
    (speed_of_power(middle) < speed ? power.low : power.high) = middle;
  }
  return power.high;
}

Aim::Aim(const Position& position, Radians place, MmPerSecond speed, Millimetres forward)
    : position_(position),
      arc_(position),
      forward_(forward),
      shot_(shot_towards(arc_.free_start(place, forward), {0, 0}, speed)) {}

void Aim::adopt(const Shot& shot) {
  shot_ = shot;
  forward_ = forward_of(shot.start);
  reach_ = kOuterLine;
}

void Aim::move_to(Radians place) {
  const Vec2 aimed_at = target();
  shot_.start = arc_.free_start(place, forward_);
  point_at(aimed_at);
}

void Aim::step(Radians rightwards) {
  const Radians from = place();
  Radians wanted = from + rightwards;
  while (rightwards != 0 && glm::distance(arc_.free_start(wanted, forward_), shot_.start) < 1e-6 &&
         std::abs(wanted) < kHalfArc)
    wanted += std::copysign(0.01, rightwards);
  move_to(wanted);
}

void Aim::set_forward(Millimetres forward) {
  forward_ = std::clamp(forward, -kLineReach, kLineReach);
  move_to(place());
}

void Aim::point_at(Vec2 target) {
  if (glm::distance(target, shot_.start) < 1) return;
  reach_ = glm::distance(target, shot_.start);
  shot_ = shot_towards(shot_.start, target, shot_.speed());
}

void Aim::turn(Radians anticlockwise) {
  shot_.velocity = rotated(shot_.heading(), anticlockwise) * legal_speed(shot_.speed());
}

void Aim::set_speed(MmPerSecond speed) {
  shot_.velocity = shot_.heading() * legal_speed(speed);
}

void Aim::add_power(double power) {
  set_speed(speed_of_power(std::clamp(power_of_speed(shot_.speed()) + power, 0.02, 1.0)));
}

void Aim::next_target() {
  std::vector<Vec2> targets{{0, 0}};
  for (const Disc& disc : position_.discs)
    targets.insert(disc.side == position_.side() ? targets.end() : targets.begin(), disc.at);
  point_at(targets[targets_visited_++ % targets.size()]);
}

}  // namespace crokinole
