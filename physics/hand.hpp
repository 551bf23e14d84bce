#pragma once

#include <array>
#include <string_view>

#include "physics/random.hpp"
#include "physics/shot.hpp"

namespace crokinole {

/// A player's execution error. All zeros is an exact hand.
struct Hand {
  /// Standard deviation of the direction.
  Degrees angle = 0;
  /// Standard deviation of the logarithm of speed: 0.08 is about 8%.
  double speed = 0;
  /// Standard deviation of the start along the line.
  Millimetres place = 0;
  /// Added to the direction, anticlockwise.
  Degrees angle_bias = 0;
  /// Added to the logarithm of speed.
  double speed_bias = 0;
  /// `angle` grows by this share for each 1000 mm/s above 1000.
  double growth = 0;
  /// The correlation of the errors in direction and speed. At -1, a shot that goes left is light.
  double link = 0;

  [[nodiscard]] Degrees angle_at(MmPerSecond shot_speed) const;
  bool operator==(const Hand&) const = default;
};

/// One field of a hand, for the code that reads, writes or edits them all.
struct HandField {
  std::string_view name;
  double Hand::* value;
  Range range;
};

inline constexpr std::array<HandField, 7> kHandFields{{
    {"angle", &Hand::angle, {0, 45}},
    {"speed", &Hand::speed, {0, 1}},
    {"place", &Hand::place, {0, 100}},
    {"angle_bias", &Hand::angle_bias, {-45, 45}},
    {"speed_bias", &Hand::speed_bias, {-1, 1}},
    {"growth", &Hand::growth, {0, 10}},
    {"link", &Hand::link, {-1, 1}},
}};

/// With it, a careful player makes about three open 20s in five.
inline constexpr Hand kPersonHand{.angle = 1.5, .speed = 0.083};

/// The luck of one shot, in standard deviations. The same slip can be tried on many shots.
struct Slip {
  double angle = 0;
  double speed = 0;
  double place = 0;
};

Slip draw_slip(Random& random);

/// The velocity that leaves the finger. Its speed is legal.
Vec2 slipped_velocity(Vec2 intended, const Hand& hand, const Slip& slip);

/// A hand with all of its random error multiplied by `factor`, within each field's range.
Hand scaled_hand(const Hand& hand, double factor);

}  // namespace crokinole
