#pragma once

#include <algorithm>
#include <cstddef>

#include "physics/units.hpp"

namespace crokinole {

/// A length on the canvas, whose origin is the top left. In a small window it is one of the
/// device's own units, and in a large one more.
using Units = double;

/// The least that a finger can be sure to hit.
inline constexpr Units kLeastTarget = 44;

struct Rect {
  Units x = 0;
  Units y = 0;
  Units w = 0;
  Units h = 0;

  bool operator==(const Rect&) const = default;

  static Rect around(Vec2 centre, Units w, Units h) {
    return {centre.x - w / 2, centre.y - h / 2, w, h};
  }

  [[nodiscard]] Units right() const { return x + w; }
  [[nodiscard]] Units bottom() const { return y + h; }
  [[nodiscard]] Vec2 centre() const { return {x + w / 2, y + h / 2}; }
  /// (0, 0) is the top left and (1, 1) the bottom right.
  [[nodiscard]] Vec2 at(double across, double down) const { return {x + w * across, y + h * down}; }
  [[nodiscard]] bool holds(Vec2 point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  /// The part that lies in both. It has no width or no height if there is none.
  [[nodiscard]] Rect within(const Rect& other) const {
    const Vec2 corner(std::max(x, other.x), std::max(y, other.y));
    return {corner.x, corner.y, std::max(0.0, std::min(right(), other.right()) - corner.x),
            std::max(0.0, std::min(bottom(), other.bottom()) - corner.y)};
  }
  [[nodiscard]] bool meets(const Rect& other) const {
    return within(other).w > 0 && within(other).h > 0;
  }
  /// The box that holds it once it is turned clockwise about `pivot`.
  [[nodiscard]] Rect turned(Vec2 pivot, Radians angle) const {
    const Vec2 way = glm::abs(direction_at(angle));
    return around(pivot + rotated(centre() - pivot, angle), w * way.x + h * way.y,
                  w * way.y + h * way.x);
  }
  [[nodiscard]] Rect inset(Units dx, Units dy) const {
    return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
  }

  /// One of `count` equal columns.
  [[nodiscard]] Rect column(std::size_t index, std::size_t count, Units gap = 8) const {
    const Units step = (w + gap) / static_cast<double>(count);
    return {x + step * static_cast<double>(index), y, step - gap, h};
  }

  // Each of these removes a strip, and a gap after it, and returns the strip.
  Rect cut_top(Units size, Units gap = 0) {
    const Rect strip{x, y, w, size};
    y += size + gap;
    h -= size + gap;
    return strip;
  }
  Rect cut_bottom(Units size, Units gap = 0) {
    const Rect strip{x, bottom() - size, w, size};
    h -= size + gap;
    return strip;
  }
  Rect cut_left(Units size, Units gap = 0) {
    const Rect strip{x, y, size, h};
    x += size + gap;
    w -= size + gap;
    return strip;
  }
  Rect cut_right(Units size, Units gap = 0) {
    const Rect strip{right() - size, y, size, h};
    w -= size + gap;
    return strip;
  }
};

}  // namespace crokinole
