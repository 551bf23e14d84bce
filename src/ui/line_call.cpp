#include "src/ui/line_call.hpp"

#include <fmt/core.h>

#include "src/render/shot_film.hpp"

namespace crokinole {

void draw_line_call(const Ui& ui, const BoardView& view, const Disc& disc) {
  constexpr double kUnitsPerMm = 14;
  const Canvas& canvas = ui.canvas;
  const auto [line, gap] = line_gap(disc.at);
  const Vec2 point = view.to_canvas(disc.at);
  const Vec2 outwards = glm::normalize(disc.at);

  // Beside the disc, towards the middle of the window.
  const Rect card = Rect::around({point.x + (point.x > view.centre.x ? -170 : 170),
                                  std::clamp(point.y, 150.0, canvas.bounds().h - 150)},
                                 220, 214);
  canvas.line(point, card.centre(), kPanel, 2);
  canvas.ring(point, view.size_of(kDiscRadius) + 6, kPanel, 2);
  Rect inside = draw_card(canvas, card, true).inset(-7, -4);
  const Rect verdict = inside.cut_bottom(24, 6);
  canvas.text(verdict, gap > 0 ? fmt::format("Clear by {:.2f} mm", gap) : "Touches the line",
              Type::body, kText, Align::centre);

  BoardView lens{.units_per_mm = kUnitsPerMm, .turn = view.turn};
  lens.centre = inside.centre() - lens.to_canvas(outwards * line);
  canvas.fill(inside, Colour::hex(0xe8c795), 4);
  canvas.clip(inside);
  std::vector<Vec2> arc;
  for (int mm = -12; mm <= 12; ++mm)
    arc.push_back(lens.to_canvas(rotated(outwards, mm / line) * line));
  canvas.path(arc, kInk, lens.size_of(kLineWidth));
  canvas.dot(lens.to_canvas(disc.at), lens.size_of(kDiscRadius),
             kSidePaint[disc.side].towards(kPanel, 0.25));
  canvas.dot(lens.to_canvas(disc.at), lens.size_of(kDiscRadius - 1.2), kSidePaint[disc.side]);
  canvas.unclip();
}

}  // namespace crokinole
