#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <cmath>
#include <numbers>

namespace crokinole {

using Millimetres = double;
using Seconds = double;
using MmPerSecond = double;
using MmPerSecondSquared = double;
using Radians = double;
using Degrees = double;
using Probability = double;

/// A place (mm), velocity (mm/s) or direction. The origin is the hole; x is east and y north.
using Vec2 = glm::dvec2;

inline constexpr double kPi = std::numbers::pi;

constexpr Radians to_radians(Degrees angle) {
  return angle * kPi / 180;
}
constexpr Degrees to_degrees(Radians angle) {
  return angle * 180 / kPi;
}
constexpr double square(double value) {
  return value * value;
}

/// Positive when `b` lies anticlockwise of `a`.
inline double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}
inline double length_squared(Vec2 v) {
  return v.x * v.x + v.y * v.y;
}
inline Vec2 left_of(Vec2 v) {
  return {-v.y, v.x};
}
inline Vec2 direction_at(Radians angle) {
  return {std::cos(angle), std::sin(angle)};
}
inline Radians angle_of(Vec2 v) {
  return std::atan2(v.y, v.x);
}

/// The same angle, between -pi and pi.
inline Radians wrapped(Radians angle) {
  return std::remainder(angle, 2 * kPi);
}

inline Vec2 rotated(Vec2 v, Radians anticlockwise) {
  const Vec2 turn = direction_at(anticlockwise);
  return v * turn.x + left_of(v) * turn.y;
}

/// The values that a tunable number may take, ends included.
struct Range {
  double low = 0;
  double high = 0;

  [[nodiscard]] constexpr bool holds(double value) const { return value >= low && value <= high; }
};

}  // namespace crokinole
