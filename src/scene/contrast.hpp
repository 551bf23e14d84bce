#pragma once

#include "src/scene/theme.hpp"

namespace crokinole {

/// WCAG's least ratios.
inline constexpr double kTextContrast = 4.5;
inline constexpr double kMarkContrast = 3;
/// A mark that must be seen is at least this opaque.
inline constexpr double kMarkOpacity = 0.85;

/// WCAG's ratio, from 1 to 21, for a colour that is laid over an opaque one.
double contrast(Colour over, Colour under);
/// Darkened as far as it takes to show on the wood of every finish. Its opacity stays.
Colour dark_enough_for_wood(Colour colour);

}  // namespace crokinole
