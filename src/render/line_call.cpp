#include "src/render/line_call.hpp"

#include <fmt/format.h>

#include "src/scene/shot_film.hpp"

namespace crokinole {

void draw_line_call(const Canvas& canvas, const Camera& camera, const Disc& disc) {
  constexpr Millimetres kSpan = 14;
  const auto [line, gap] = line_gap(disc.at);
  const Rect board = camera.outline();
  const Vec2 point = camera.project(disc.at);
  const Vec2 outwards = glm::normalize(disc.at);

  // Beside the disc, towards the middle of the board.
  const Units size = std::clamp(0.26 * board.w, 160.0, 220.0);
  const Rect card =
      Rect::around({point.x + (point.x > board.centre().x ? -1 : 1) *
                                  std::min(0.72 * size, (board.w - size) / 2),
                    std::clamp(point.y, board.y + 0.22 * board.h + size / 2 - 40,
                               std::max(board.centre().y + 40, board.bottom() - 40 - size / 2))},
                   size, size);
  canvas.line(point, card.centre(), kPanel, 2);
  canvas.ring(point, camera.size_of(kDiscRadius) + 6, kPanel, 2);
  canvas.fill(card, kPanel, 13);
  canvas.outline(card, kAccent, 13, 2);
  Rect inside = card.inset(8, 8);
  canvas.text(inside.cut_bottom(24, 6),
              gap > 0 ? fmt::format("Clear by {:.2f} mm", gap) : "Touches the line", Type::body,
              kText, Align::centre);

  const Camera lens = Camera::close_up(inside, outwards * line, kSpan, camera.turn());
  canvas.fill(inside, Colour::hex(0xe8c795), 4);
  canvas.clip(inside);
  std::vector<Vec2> arc;
  for (int mm = -12; mm <= 12; ++mm)
    arc.push_back(lens.project(rotated(outwards, mm / line) * line));
  canvas.path(arc, kInk, lens.size_of(kLineWidth));
  canvas.dot(lens.project(disc.at), lens.size_of(kDiscRadius),
             kSidePaint[disc.side].towards(kPanel, 0.25));
  canvas.dot(lens.project(disc.at), lens.size_of(kDiscRadius - 1.2), kSidePaint[disc.side]);
  canvas.unclip();
}

}  // namespace crokinole
