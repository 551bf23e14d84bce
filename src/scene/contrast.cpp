#include "src/scene/contrast.hpp"

#include <algorithm>
#include <cmath>

#include "src/scene/finishes.hpp"

namespace crokinole {

namespace {

double luminance(Colour colour) {
  const auto light = [](double part) {
    return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * light(colour.r) + 0.7152 * light(colour.g) + 0.0722 * light(colour.b);
}

}  // namespace

double contrast(Colour over, Colour under) {
  const auto [dark, light] =
      std::minmax({luminance(under.towards(over, over.a)), luminance(under)});
  return (light + 0.05) / (dark + 0.05);
}

Colour dark_enough_for_wood(Colour colour) {
  static const Colour kDarkest = std::ranges::min(kFinishFacts, {}, [](const FinishFacts& each) {
                                   return luminance(each.surface.mean());
                                 }).surface.mean();
  const auto shows = [&] {
    return contrast({colour.r, colour.g, colour.b, kMarkOpacity}, kDarkest) >= kMarkContrast;
  };
  while (!shows()) colour = colour.towards({0, 0, 0, colour.a}, 0.08);
  return colour;
}

}  // namespace crokinole
