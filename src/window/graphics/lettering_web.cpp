#include "src/platform/page_web.hpp"
#include "src/ui/fonts.hpp"
#include "src/window/graphics/lettering.hpp"

namespace crokinole {

Lettering system_lettering(const std::string& text, int height) {
  const emscripten::val image =
      page("letter")(text, height / kLineHeightInEms, kBaseline * height, height, kLargestTexture);
  return {{image["width"].as<int>(), height}, image["data"].as<std::string>()};
}

}  // namespace crokinole
