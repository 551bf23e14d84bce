#include "src/scene/paints.hpp"

namespace crokinole {

namespace {

constexpr std::array<Colour, kPaintNames.size()> kColours{
    Colour::hex(0xcb3f2c), Colour::hex(0x2a5f9e), Colour::hex(0xf1eee6), Colour::hex(0x2b2d31),
    Colour::hex(0x2b8a57), Colour::hex(0xf2b81f), Colour::hex(0x7448a8), Colour::hex(0xf08fb4)};

/// Lightness, and blue against yellow: all that is left of a colour without red against green.
Vec2 as_any_eye_sees(Paint paint) {
  const Colour colour = colour_of(paint);
  const double yellow = std::sqrt(0.3 * square(colour.r) + 0.7 * square(colour.g));
  return {0.9 * yellow + 0.1 * colour.b, 0.6 * (colour.b - yellow)};
}

}  // namespace

Colour colour_of(Paint paint) {
  return kColours[index_of(paint)];
}

bool is_pale(Paint paint) {
  return as_any_eye_sees(paint).x > 0.65;
}

bool easy_to_tell_apart(Paint a, Paint b) {
  constexpr double kLeastGap = 0.2;
  return glm::distance(as_any_eye_sees(a), as_any_eye_sees(b)) > kLeastGap;
}

Paints paints_for(const PerSide<std::optional<Paint>>& wishes, std::size_t sides) {
  PerSide<std::optional<Paint>> given;
  const auto offer = [&](Side side, std::optional<Paint> paint) {
    const auto clear_of = [&](const std::optional<Paint>& other) {
      return !other || easy_to_tell_apart(*other, *paint);
    };
    if (!given[side] && paint && std::ranges::all_of(given, clear_of)) given[side] = paint;
  };
  for (Side side = 0; side < sides; ++side) offer(side, wishes[side]);
  for (Side side = 0; side < sides; ++side) offer(side, kUsualPaints[side]);
  Paints paints = kUsualPaints;
  for (Side side = 0; side < sides; ++side) {
    for (std::size_t paint = 0; paint < kColours.size(); ++paint)
      offer(side, static_cast<Paint>(paint));
    paints[side] = given[side].value_or(paints[side]);
  }
  return paints;
}

}  // namespace crokinole
