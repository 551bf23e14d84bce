#include "physics/hand.hpp"

#include <algorithm>

namespace crokinole {

Degrees Hand::angle_at(MmPerSecond shot_speed) const {
  return angle * (1 + growth * std::max(0.0, shot_speed - 1000) / 1000);
}

Slip draw_slip(Random& random) {
  return {.angle = random.normal(), .speed = random.normal(), .place = random.normal()};
}

Vec2 slipped_velocity(Vec2 intended, const Hand& hand, const Slip& slip) {
  const MmPerSecond speed = glm::length(intended);
  const Degrees turn = hand.angle_bias + hand.angle_at(speed) * slip.angle;
  const double heavier = hand.link * slip.angle + std::sqrt(1 - square(hand.link)) * slip.speed;
  const double gain = std::exp(hand.speed_bias + hand.speed * heavier);
  return rotated(intended, to_radians(turn)) * (legal_speed(speed * gain) / speed);
}

Hand scaled_hand(const Hand& hand, double factor) {
  Hand scaled = hand;
  scaled.angle *= factor;
  scaled.speed *= factor;
  scaled.place *= factor;
  for (const HandField& field : kHandFields)
    scaled.*field.value = std::min(scaled.*field.value, field.range.high);
  return scaled;
}

}  // namespace crokinole
