#include "src/ui/canvas.hpp"

#include <imgui.h>
#include <bit>
#include <utility>
#include "src/scene/easing.hpp"

namespace crokinole {

namespace {

ImDrawList& list() {
  return *ImGui::GetBackgroundDrawList();
}
/// Dear ImGui's is a pointer before 1.91.4, and an integer since.
ImTextureID texture_id(TextureId texture) {
  return std::bit_cast<ImTextureID>(
      std::conditional_t<sizeof(ImTextureID) == 8, std::uint64_t, std::uint32_t>{texture});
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

void Canvas::fit(Graphics& graphics, const DisplaySize& display, CanvasScale scale) {
  graphics_ = &graphics;
  pixels_ = display.pixels;
  scale_ = scale.scale * display.zoom;
  type_scale_ = scale.type;
  enlargement_ = scale.text;
  density_ = pixels_.width / display.size.as_vector().x;
  size_ = display.size.as_vector() / scale_;
  start_again();
  if (prepare_fonts(pixels_per_unit(), type_scale_, enlargement_)) graphics.remake_fonts();
  ImGui::GetIO().FontGlobalScale = static_cast<float>(1 / density_);
}

void Canvas::start_again() {
  clips_ = {bounds()};
  written_.clear();
  plates_.clear();
  spoken_.clear();
  silent_ = true;
  direct_.clear();
  layer_ = 0;
}

void Canvas::fill(Rect rect, Colour colour, Units rounding) const {
  if (rect.w <= 0) return;
  plates_.push_back({rect, colour});
  const Vec2 corner = glm::round(rect.at(0, 0) * scale_) / scale_;
  const Vec2 size = glm::round(rect.at(1, 1) * scale_) / scale_ - corner;
  rect = {corner.x, corner.y, size.x, size.y};
  const auto box = [&](Rect part, Units round) {
    list().AddRectFilled(snapped(part.at(0, 0), scale_), snapped(part.at(1, 1), scale_),
                         packed_colour(colour), scaled(round, scale_));
  };
  if (colour.a < 1 || std::min(rect.w, rect.h) < std::max(kLeastTarget - 1, 3 * rounding))
    return box(rect, rounding);

  // On software OpenGL, one rounded shape is a fan of thin triangles, which are slow; and clearing
  // its middle costs a fraction of blending it.
  Rect between_corners = rect.inset(rounding, 0);
  for (const Vec2 way : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)})
    dot(rect.inset(rounding, rounding).at(way.x, way.y), rounding, colour);
  box(between_corners.cut_top(rounding + 1), 0);
  box(between_corners.cut_bottom(rounding + 1), 0);
  clip(rect.inset(0, rounding));
  graphics_->clear(*this, colour);
  unclip();
}

void Canvas::shade(Rect rect, Colour from, Colour to) const {
  plates_.push_back({rect, from});
  const std::uint32_t half = packed_colour(from.towards(to, 0.5));
  list().AddRectFilledMultiColor(snapped(rect.at(0, 0), scale_), snapped(rect.at(1, 1), scale_),
                                 packed_colour(from), half, packed_colour(to), half);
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

void Canvas::ribbon(std::span<const Vec2> points, std::span<const Units> widths,
                    Colour colour) const {
  if (points.size() < 2) return;
  // Four vertices across each point: the outer two are clear, which smooths the edges.
  const int count = static_cast<int>(points.size());
  const bool closed = glm::distance(points.front(), points.back()) < 1e-6 && count > 3;
  const Units fringe = 0.5 / pixels_per_unit();
  list().PrimReserve(18 * (count - 1), 4 * count);
  const unsigned first = list()._VtxCurrentIdx;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 ahead = points[i + 1 < points.size() ? i + 1 : (closed ? 1 : i)] -
                       points[i > 0 ? i - 1 : (closed ? points.size() - 2 : 0)];
    const Vec2 across = left_of(ahead) / std::max(glm::length(ahead), 1e-9);
    const Units core = std::max(0.0, widths[i] / 2 - fringe);
    for (const Units way : {-core - 2 * fringe, -core, core, core + 2 * fringe})
      list().PrimWriteVtx(scaled(points[i] + across * way, scale_), ImGui::GetFontTexUvWhitePixel(),
                          packed_colour(colour.faded(std::abs(way) > core ? 0 : 1)));
  }
  for (unsigned vertex = first; vertex + 4 < list()._VtxCurrentIdx; ++vertex) {
    if ((vertex - first) % 4 == 3) continue;
    for (const unsigned corner : {0U, 1U, 4U, 1U, 5U, 4U})
      list().PrimWriteIdx(static_cast<ImDrawIdx>(vertex + corner));
  }
}

void Canvas::polygon(std::span<const Vec2> corners, Colour colour) const {
  for (const Vec2 corner : corners) list().PathLineTo(scaled(corner, scale_));
  list().PathFillConvex(packed_colour(colour));
}

void Canvas::triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) const {
  polygon(cross(b - a, c - a) < 0 ? std::array{a, c, b} : std::array{a, b, c}, colour);
}

void Canvas::dot(Vec2 centre, Units radius, Colour colour) const {
  plates_.push_back({Rect::around(centre, 2 * radius, 2 * radius), colour});
  list().AddCircleFilled(scaled(centre, scale_), scaled(radius, scale_), packed_colour(colour));
}

void Canvas::ring(Vec2 centre, Units radius, Colour colour, Units width) const {
  list().AddCircle(scaled(centre, scale_), scaled(radius, scale_) + 0.5F, packed_colour(colour),
                   std::clamp(static_cast<int>(2 * radius), 24, 200), scaled(width, scale_));
}

void Canvas::image(TextureId texture, Rect part, Rect rect, Units rounding, Colour tint) const {
  list().AddImageRounded(texture_id(texture), scaled(rect.at(0, 0), scale_),
                         scaled(rect.at(1, 1), scale_), scaled(part.at(0, 0), 1),
                         scaled(part.at(1, 1), 1), packed_colour(tint), scaled(rounding, scale_));
}

void Canvas::laid(Vec2 centre, Vec2 across, Vec2 down, const std::function<void()>& draw) const {
  const int first = list().VtxBuffer.Size;
  const std::size_t first_text = written_.size();
  draw();
  for (WrittenText& text : std::span(written_).subspan(first_text)) {
    const Vec2 from = text.rect.centre() - bounds().centre();
    const Vec2 size = glm::abs(across) * text.rect.w + glm::abs(down) * text.rect.h;
    text.rect = Rect::around(centre + across * from.x + down * from.y, size.x, size.y);
  }
  const Vec2 pivot = glm::round(bounds().centre() * scale_);
  for (int vertex = first; vertex < list().VtxBuffer.Size; ++vertex) {
    ImVec2& at = list().VtxBuffer[vertex].pos;
    at = scaled(glm::round(centre * scale_) + across * (at.x - pivot.x) + down * (at.y - pivot.y),
                1);
  }
}

void Canvas::in_turn(std::function<void()> draw) const {
  direct_.push_back(std::move(draw));
  list().AddCallback(
      [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
        (*static_cast<std::function<void()>*>(command->UserCallbackData))();
      },
      &direct_.back());
  list().AddCallback(ImDrawCallback_ResetRenderState, nullptr);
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
