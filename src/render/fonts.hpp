#pragma once

#include <array>

#include "src/render/rect.hpp"
#include "src/render/theme.hpp"

struct ImFont;

namespace crokinole {

/// The height of a line of this type, without leading.
Units type_height(Type type);

/// Each type of text, rasterised for the window's present scale so that it stays sharp.
class Fonts {
 public:
  /// Call between frames. It does nothing unless the scale has changed.
  void prepare(double pixels_per_unit);
  [[nodiscard]] ImFont& get(Type type) const { return *fonts_[index_of(type)]; }

 private:
  /// Owned by Dear ImGui's atlas.
  std::array<ImFont*, 7> fonts_{};
  double pixels_per_unit_ = 0;
};

}  // namespace crokinole
