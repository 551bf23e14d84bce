#pragma once

#include <string>

#include "src/ui/graphics.hpp"

namespace crokinole {

/// A line of text in white, on nothing.
struct Lettering {
  PixelSize size;
  /// Red, green, blue and opacity, from the top row down.
  std::string bytes;
};

/// In the system's own fonts, which join and order the letters of any script. It is `height` pixels
/// high. Each system has its own, in a file named for it.
Lettering system_lettering(const std::string& text, int height);

}  // namespace crokinole
