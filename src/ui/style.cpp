#include "src/ui/style.hpp"

#include <cctype>

namespace crokinole {

Rect draw_card(const Canvas& canvas, Rect rect, bool highlighted) {
  constexpr Units kCardRounding = 13;
  canvas.fill(rect, kPanel, kCardRounding);
  canvas.outline(rect, highlighted ? kAccent : kOutline, kCardRounding, highlighted ? 2 : 1);
  return rect.inset(kCardPadding.x, kCardPadding.y);
}

void draw_caption(const Canvas& canvas, Rect rect, std::string_view caption, Colour colour,
                  Align align) {
  std::string capitals(caption);
  for (char& letter : capitals)
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  if (const std::size_t at = capitals.find("20S"); at != std::string::npos) capitals[at + 2] = 's';
  canvas.text(rect, capitals, Type::label, colour, align);
}

void draw_bar(const Canvas& canvas, Rect rect, double share, Colour colour, Colour track) {
  canvas.fill(rect, track, rect.h / 2);
  if (share > 0.004)
    canvas.fill({rect.x, rect.y, std::max(rect.h, rect.w * std::min(share, 1.0)), rect.h}, colour,
                rect.h / 2);
}

void draw_graph(const Canvas& canvas, Rect rect, std::span<const double> values, Colour colour) {
  const double steps = std::max(1.0, static_cast<double>(values.size()) - 1);
  const auto point = [&](std::size_t i) {
    return rect.at(static_cast<double>(i) / steps, 1 - std::clamp(values[i], 0.0, 1.0));
  };
  for (std::size_t i = 1; i < values.size(); ++i) canvas.line(point(i - 1), point(i), colour, 2);
  if (!values.empty()) canvas.dot(point(values.size() - 1), 3.5, colour);
}

}  // namespace crokinole
