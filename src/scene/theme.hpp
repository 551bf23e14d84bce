#pragma once

#include <cstdint>
#include <optional>

#include "physics/disc.hpp"

namespace crokinole {

struct Colour {
  double r = 0;
  double g = 0;
  double b = 0;
  double a = 1;

  static constexpr Colour hex(std::uint32_t rgb) {
    return {(rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0};
  }
  [[nodiscard]] constexpr Colour faded(double alpha) const { return {r, g, b, a * alpha}; }
  [[nodiscard]] constexpr Colour towards(const Colour& other, double share) const {
    return {r + (other.r - r) * share, g + (other.g - g) * share, b + (other.b - b) * share,
            a + (other.a - a) * share};
  }
};

inline constexpr Colour kPanel = Colour::hex(0x101716);
inline constexpr Colour kControl = Colour::hex(0x232e2c);
inline constexpr Colour kOutline = Colour::hex(0x2c3735);
inline constexpr Colour kText = Colour::hex(0xf3e9d8);
inline constexpr Colour kQuiet = Colour::hex(0xb4bfb8);
inline constexpr Colour kAccent = Colour::hex(0xe6ad59);
inline constexpr Colour kGood = Colour::hex(0x86c28b);
inline constexpr Colour kBad = Colour::hex(0xff9c8a);
inline constexpr Colour kWhite = Colour::hex(0xffffff);
/// For marks drawn on the wood.
inline constexpr Colour kInk = Colour::hex(0x4a2414);

/// What a mark is drawn with: a colour, or whichever a side's discs have.
struct Ink {
  Ink(Colour plain) : colour(plain) {}

  /// For a side's, only its opacity counts.
  Colour colour;
  std::optional<Side> side;
  /// It is a flourish of light. Any other line is made dark enough to show on the wood.
  bool glows = false;

  [[nodiscard]] Ink faded(double alpha) const {
    Ink ink = *this;
    ink.colour.a *= alpha;
    return ink;
  }
};

inline Ink glowing(Ink ink) {
  ink.glows = true;
  return ink;
}

/// A side's colour, as it shows best on wood.
inline Ink on_wood(Side side) {
  Ink ink(kWhite);
  ink.side = side;
  return ink;
}

enum class Type : std::uint8_t { label, small, body, strong, heading, score, title };

}  // namespace crokinole
