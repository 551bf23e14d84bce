#include "src/render/canvas.hpp"

#include <cfloat>

#include "src/render/imgui_compat.hpp"

namespace crokinole {

namespace {

constexpr double kLeading = 1.14;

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

ImU32 packed(Colour colour) {
  return ImGui::ColorConvertFloat4ToU32(
      {scaled(colour.r, 1), scaled(colour.g, 1), scaled(colour.b, 1), scaled(colour.a, 1)});
}

}  // namespace

void Canvas::fit(const Window& window, Vec2 least) {
  // In steps, so that dragging the window's corner does not rebuild the fonts in every frame.
  constexpr double kSteps = 24;
  const Vec2 size = window.size().as_vector();
  pixels_ = window.pixels();
  scale_ = std::max(1.0, std::floor(kSteps * std::min(size.x / least.x, size.y / least.y) + 1e-6)) /
           kSteps;
  density_ = pixels_.width / size.x;
  size_ = size / scale_;
  fonts_.prepare(pixels_per_unit());
  ImGui::GetIO().FontGlobalScale = static_cast<float>(1 / density_);
}

void Canvas::fill(Rect rect, Colour colour, Units rounding) const {
  if (rect.w > 0)
    list().AddRectFilled(snapped(rect.at(0, 0), scale_), snapped(rect.at(1, 1), scale_),
                         packed(colour), scaled(rounding, scale_));
}

void Canvas::outline(Rect rect, Colour colour, Units rounding, Units width) const {
  list().AddRect(snapped(rect.at(0, 0), scale_), snapped(rect.at(1, 1), scale_), packed(colour),
                 scaled(rounding, scale_), 0, std::max(1.0F, scaled(width, scale_)));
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
  list().PathStroke(packed(colour), 0, scaled(width, scale_));
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) const {
  // Edges are smoothed outwards only if the corners run clockwise.
  if (cross(b - a, c - a) < 0) std::swap(b, c);
  list().AddTriangleFilled(scaled(a, scale_), scaled(b, scale_), scaled(c, scale_), packed(colour));
}

void Canvas::dot(Vec2 centre, Units radius, Colour colour) const {
  list().AddCircleFilled(scaled(centre, scale_), scaled(radius, scale_), packed(colour));
}

void Canvas::ring(Vec2 centre, Units radius, Colour colour, Units width) const {
  list().AddCircle(scaled(centre, scale_), scaled(radius, scale_) + 0.5F, packed(colour),
                   std::clamp(static_cast<int>(2 * radius), 24, 200), scaled(width, scale_));
}

void Canvas::image(unsigned texture, Rect part, Vec2 centre, Vec2 across, Vec2 down,
                   Colour tint) const {
  list().AddImageQuad(
      texture_id(texture), scaled(centre - across - down, scale_),
      scaled(centre + across - down, scale_), scaled(centre + across + down, scale_),
      scaled(centre - across + down, scale_), scaled(part.at(0, 0), 1), scaled(part.at(1, 0), 1),
      scaled(part.at(1, 1), 1), scaled(part.at(0, 1), 1), packed(tint));
}

void Canvas::image(unsigned texture, Rect part, Rect rect, Units rounding) const {
  list().AddImageRounded(texture_id(texture), scaled(rect.at(0, 0), scale_),
                         scaled(rect.at(1, 1), scale_), scaled(part.at(0, 0), 1),
                         scaled(part.at(1, 1), 1), packed(kWhite), scaled(rounding, scale_));
}

void Canvas::turned(Vec2 centre, Radians angle, const std::function<void()>& draw) const {
  const int first = list().VtxBuffer.Size;
  draw();
  const Vec2 pivot = glm::round(centre * scale_);
  for (int vertex = first; vertex < list().VtxBuffer.Size; ++vertex) {
    ImVec2& at = list().VtxBuffer[vertex].pos;
    at = scaled(pivot + rotated(Vec2(at.x, at.y) - pivot, angle), 1);
  }
}

void Canvas::clip(Rect rect) const {
  list().PushClipRect(scaled(rect.at(0, 0), scale_), scaled(rect.at(1, 1), scale_), true);
}
void Canvas::unclip() const {
  list().PopClipRect();
}

float Canvas::font_size(Type type) const {
  return static_cast<float>(std::round(type_height(type) * pixels_per_unit()) / density_);
}

Units Canvas::text_width(std::string_view text, Type type) const {
  if (text.empty()) return 0;
  return fonts_.get(type)
             .CalcTextSizeA(font_size(type), FLT_MAX, 0, text.data(), text.data() + text.size())
             .x /
         scale_;
}

void Canvas::text(Rect rect, std::string_view text, Type type, Colour colour, Align align) const {
  std::string line(text);
  while (!text.empty() && text_width(line, type) > rect.w + 0.5) {
    while (text.size() > 1 && (text.back() & 0xc0) == 0x80) text.remove_suffix(1);
    text.remove_suffix(1);
    line = std::string(text) + "…";
  }
  const Units spare = rect.w - text_width(line, type);
  const Vec2 corner(rect.x + spare * static_cast<double>(index_of(align)) / 2,
                    rect.centre().y - type_height(type) / 2);
  list().AddText(&fonts_.get(type), font_size(type), snapped(corner, scale_), packed(colour),
                 line.c_str());
}

std::vector<std::string_view> Canvas::wrap(Units width, std::string_view text, Type type) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const auto word_end = [&](std::size_t from) {
      return std::min(text.find_first_of(" \n", from), text.size());
    };
    std::size_t end = word_end(0);
    while (end < text.size() && text[end] == ' ' &&
           text_width(text.substr(0, word_end(end + 1)), type) <= width)
      end = word_end(end + 1);
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

Units Canvas::paragraph(Rect rect, std::string_view text, Type type, Colour colour,
                        Align align) const {
  const Units top = rect.y;
  for (const std::string_view line : wrap(rect.w, text, type))
    this->text(rect.cut_top(kLeading * type_height(type)), line, type, colour, align);
  return rect.y - top;
}

Units Canvas::paragraph_height(Units width, std::string_view text, Type type) const {
  return kLeading * type_height(type) * static_cast<double>(wrap(width, text, type).size());
}

}  // namespace crokinole
