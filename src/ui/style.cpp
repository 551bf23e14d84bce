#include "src/ui/style.hpp"

#include "text/letter_case.hpp"

namespace crokinole {

std::string_view last_parts_that(std::string_view prompt,
                                 const std::function<bool(std::string_view)>& fits) {
  constexpr std::string_view kBetween = "  ·  ";
  while (!prompt.empty() && !fits(prompt)) {
    const std::size_t part = prompt.find(kBetween);
    prompt = part == std::string_view::npos ? "" : prompt.substr(part + kBetween.size());
  }
  return prompt;
}

Rect draw_card(const Canvas& canvas, Rect rect, bool highlighted) {
  constexpr Units kCardRounding = 13;
  canvas.fill(rect, kPanel, kCardRounding);
  canvas.outline(rect, highlighted ? kAccent : kOutline, kCardRounding, highlighted ? 2 : 1);
  return rect.inset(kCardPadding.x, kCardPadding.y);
}

void draw_caption(const Canvas& canvas, Rect rect, std::string_view caption, Colour colour,
                  Align align) {
  std::string capitals = upper_case(caption);
  // A letter after a number, as in "20s", would read as part of it.
  for (std::size_t at = 1; at < capitals.size(); ++at) {
    if (capitals[at] == 'S' && capitals[at - 1] == '0') capitals[at] = 's';
  }
  // Small letters are narrower.
  const bool fits = canvas.fits(rect, capitals, Type::label);
  canvas.text(rect, fits ? capitals : caption, Type::label, colour, align);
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
