#include "src/render/canvas.hpp"

#include <cfloat>

#include "src/render/imgui_compat.hpp"

namespace crokinole {

namespace {

ImDrawList& list() {
  return *ImGui::GetBackgroundDrawList();
}
float scaled(Units length, double scale) {
  return static_cast<float>(length * scale);
}
ImVec2 scaled(Vec2 point, double scale) {
  return {scaled(point.x, scale), scaled(point.y, scale)};
}

/// On whole window units, so that edges and text are sharp.
ImVec2 snapped(Vec2 point, double scale) {
  return {std::round(scaled(point.x, scale)), std::round(scaled(point.y, scale))};
}

}  // namespace

std::uint32_t packed_colour(Colour colour) {
  return ImGui::ColorConvertFloat4ToU32(
      {scaled(colour.r, 1), scaled(colour.g, 1), scaled(colour.b, 1), scaled(colour.a, 1)});
}

void Canvas::fit(PixelSize size, PixelSize pixels, CanvasScale scale) {
  pixels_ = pixels;
  scale_ = scale.scale;
  type_scale_ = scale.type;
  density_ = pixels.width / size.as_vector().x;
  size_ = size.as_vector() / scale_;
  clips_ = {bounds()};
  written_.clear();
  layer_ = 0;
  fonts_.prepare(pixels_per_unit(), type_scale_);
  ImGui::GetIO().FontGlobalScale = static_cast<float>(1 / density_);
}

void Canvas::fill(Rect rect, Colour colour, Units rounding) const {
  if (rect.w > 0)
    list().AddRectFilled(snapped(rect.at(0, 0), scale_), snapped(rect.at(1, 1), scale_),
                         packed_colour(colour), scaled(rounding, scale_));
}

void Canvas::outline(Rect rect, Colour colour, Units rounding, Units width) const {
  list().AddRect(snapped(rect.at(0, 0), scale_), snapped(rect.at(1, 1), scale_),
                 packed_colour(colour), scaled(rounding, scale_), 0,
                 std::max(1.0F, scaled(width, scale_)));
}

void Canvas::line(Vec2 from, Vec2 to, Colour colour, Units width) const {
  path(std::array{from, to}, colour, width);
}

void Canvas::dashes(Vec2 from, Vec2 to, Colour colour, Units width) const {
  constexpr Units kPeriod = 14;
  const Units length = glm::distance(from, to);
  for (int dash = 0; dash * kPeriod < length; ++dash) {
    line(between(from, to, dash * kPeriod / length),
         between(from, to, std::min(1.0, (dash + 0.6) * kPeriod / length)), colour, width);
  }
}

void Canvas::path(std::span<const Vec2> points, Colour colour, Units width) const {
  for (const Vec2 point : points) list().PathLineTo(scaled(point, scale_));
  list().PathStroke(packed_colour(colour), 0, scaled(width, scale_));
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) const {
  // Edges are smoothed outwards only if the corners run clockwise.
  if (cross(b - a, c - a) < 0) std::swap(b, c);
  list().AddTriangleFilled(scaled(a, scale_), scaled(b, scale_), scaled(c, scale_),
                           packed_colour(colour));
}

void Canvas::dot(Vec2 centre, Units radius, Colour colour) const {
  list().AddCircleFilled(scaled(centre, scale_), scaled(radius, scale_), packed_colour(colour));
}

void Canvas::ring(Vec2 centre, Units radius, Colour colour, Units width) const {
  list().AddCircle(scaled(centre, scale_), scaled(radius, scale_) + 0.5F, packed_colour(colour),
                   std::clamp(static_cast<int>(2 * radius), 24, 200), scaled(width, scale_));
}

void Canvas::image(unsigned texture, Rect part, Vec2 centre, Vec2 across, Vec2 down,
                   Colour tint) const {
  list().AddImageQuad(
      texture_id(texture), scaled(centre - across - down, scale_),
      scaled(centre + across - down, scale_), scaled(centre + across + down, scale_),
      scaled(centre - across + down, scale_), scaled(part.at(0, 0), 1), scaled(part.at(1, 0), 1),
      scaled(part.at(1, 1), 1), scaled(part.at(0, 1), 1), packed_colour(tint));
}

void Canvas::image(unsigned texture, Rect part, Rect rect, Units rounding) const {
  list().AddImageRounded(texture_id(texture), scaled(rect.at(0, 0), scale_),
                         scaled(rect.at(1, 1), scale_), scaled(part.at(0, 0), 1),
                         scaled(part.at(1, 1), 1), packed_colour(kWhite), scaled(rounding, scale_));
}

void Canvas::turned(Vec2 centre, Radians angle, const std::function<void()>& draw) const {
  const int first = list().VtxBuffer.Size;
  const std::size_t first_text = written_.size();
  draw();
  for (WrittenText& text : std::span(written_).subspan(first_text)) {
    const Rect turned = text.rect.turned(bounds().centre(), angle);
    text.rect = Rect::around(turned.centre() + centre - bounds().centre(), turned.w, turned.h);
  }
  const Vec2 pivot = glm::round(bounds().centre() * scale_);
  for (int vertex = first; vertex < list().VtxBuffer.Size; ++vertex) {
    ImVec2& at = list().VtxBuffer[vertex].pos;
    at = scaled(glm::round(centre * scale_) + rotated(Vec2(at.x, at.y) - pivot, angle), 1);
  }
}

void Canvas::clip(Rect rect) const {
  clips_.push_back(rect.within(visible()));
  list().PushClipRect(scaled(rect.at(0, 0), scale_), scaled(rect.at(1, 1), scale_), true);
}
void Canvas::unclip() const {
  clips_.pop_back();
  list().PopClipRect();
}

}  // namespace crokinole
