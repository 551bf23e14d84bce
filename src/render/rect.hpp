#pragma once

#include <algorithm>
#include <cstddef>

#include "physics/units.hpp"

namespace crokinole {

/// A length on the canvas, which is at least 1440 by 900 at the usual interface scale, whatever
/// the window's size. Its origin is the top left.
using Units = double;

struct Rect {
  Units x = 0;
  Units y = 0;
  Units w = 0;
  Units h = 0;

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

/// From 0 at `start` to 1 at `start + length`, held at both ends.
inline double progress(double now, double start, double length) {
  return std::clamp((now - start) / length, 0.0, 1.0);
}
inline double eased(double share) {
  return share * share * (3 - 2 * share);
}
inline Vec2 between(Vec2 from, Vec2 to, double share) {
  return from + (to - from) * share;
}

}  // namespace crokinole
