#pragma once

#include "rules/mode.hpp"
#include "src/scene/rect.hpp"
#include "src/scene/theme.hpp"

struct ImFont;

namespace crokinole {

/// The font's line is this many times its size.
inline constexpr double kLineHeightInEms = 1.21;

/// The height of a line of this type, without leading. However small `type_scale` is, the size of
/// the font stays above 12.
Units type_height(Type type, double type_scale);

/// Each type of text, rasterised for the window's present scale so that it stays sharp.
class Fonts {
 public:
  /// Call between frames. Returns whether it has replaced the fonts of an earlier scale.
  bool prepare(double pixels_per_unit, double type_scale);
  [[nodiscard]] ImFont& get(Type type) const { return *fonts_[index_of(type)]; }

 private:
  /// Owned by Dear ImGui's atlas.
  std::array<ImFont*, 7> fonts_{};
  double pixels_per_unit_ = 0;
  double type_scale_ = 1;
};

}  // namespace crokinole
