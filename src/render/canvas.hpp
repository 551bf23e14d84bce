#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "src/render/fonts.hpp"
#include "src/render/window.hpp"

namespace crokinole {

enum class Align : std::uint8_t { left, centre, right };

/// Draws shapes and text in canvas units, beneath any Dear ImGui window. Text is only ever text:
/// nothing in it is taken as a format or an identifier.
class Canvas {
 public:
  /// Call between frames. The canvas is at least `least` in both directions, and fills the window.
  void fit(const Window& window, Vec2 least);

  [[nodiscard]] Rect bounds() const { return {0, 0, size_.x, size_.y}; }
  /// Window units, as mouse events and Dear ImGui use, for one canvas unit.
  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] double pixels_per_unit() const { return scale_ * density_; }
  [[nodiscard]] PixelSize pixels() const { return pixels_; }

  [[nodiscard]] ImFont& font(Type type) const { return fonts_.get(type); }

  void fill(Rect rect, Colour colour, Units rounding = 0) const;
  void outline(Rect rect, Colour colour, Units rounding, Units width = 1) const;
  void line(Vec2 from, Vec2 to, Colour colour, Units width = 1) const;
  void dashes(Vec2 from, Vec2 to, Colour colour, Units width) const;
  void path(std::span<const Vec2> points, Colour colour, Units width) const;
  void triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) const;
  void dot(Vec2 centre, Units radius, Colour colour) const;
  void ring(Vec2 centre, Units radius, Colour colour, Units width) const;

  /// Part of a texture, from 0 to 1 each way, on the parallelogram `centre` ± `across` ± `down`.
  void image(unsigned texture, Rect part, Vec2 centre, Vec2 across, Vec2 down,
             Colour tint = kWhite) const;
  void image(unsigned texture, Rect part, Rect rect, Units rounding) const;

  /// All that `draw` draws is turned clockwise about `centre`.
  void turned(Vec2 centre, Radians angle, const std::function<void()>& draw) const;

  /// Drawing stays inside `rect` until `unclip`.
  void clip(Rect rect) const;
  void unclip() const;

  [[nodiscard]] Units text_width(std::string_view text, Type type) const;
  /// One line, centred vertically, and cut short with an ellipsis if it does not fit.
  void text(Rect rect, std::string_view text, Type type, Colour colour = kText,
            Align align = Align::left) const;
  /// Wrapped at the rectangle's width, from its top. Returns the height used.
  Units paragraph(Rect rect, std::string_view text, Type type, Colour colour = kText,
                  Align align = Align::left) const;
  [[nodiscard]] Units paragraph_height(Units width, std::string_view text, Type type) const;

 private:
  [[nodiscard]] std::vector<std::string_view> wrap(Units width, std::string_view text,
                                                   Type type) const;
  [[nodiscard]] float font_size(Type type) const;

  Fonts fonts_;
  Vec2 size_{1, 1};
  PixelSize pixels_;
  double scale_ = 1;
  double density_ = 1;
};

}  // namespace crokinole
