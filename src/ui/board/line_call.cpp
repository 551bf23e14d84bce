#include "src/ui/board/line_call.hpp"

#include "src/platform/language.hpp"
#include "src/scene/clear_place.hpp"
#include "src/scene/shot_film.hpp"

namespace crokinole {

void draw_line_call(const Canvas& canvas, const Camera& camera, const BoardScene& scene,
                    Colour paint) {
  const Disc disc = scene.line_call.value_or(Disc{});
  constexpr Millimetres kSpan = 14;
  const auto [line, gap] = line_gap(disc.at);

  const Vec2 point = camera.project(disc.at);
  const Vec2 outwards = glm::normalize(disc.at);

  const Units size = std::clamp(0.26 * camera.board_size(), 150.0, 220.0);
  const std::vector<Rect> discs = boxes_in_play(camera, scene.discs);
  const auto hides_none = [&](Vec2 at) {
    return std::ranges::none_of(
        discs, [&](const Rect& box) { return box.meets(Rect::around(at, size + 24, size + 24)); });
  };
  const Rect card =
      Rect::around(nearest_clear_place(camera, Vec2(size), point, hides_none), size, size);
  canvas.line(point, card.centre(), kPanel, 2);
  canvas.ring(camera.project(disc.at, kDiscThickness / 2), camera.size_of(kDiscRadius, disc.at) + 6,
              kPanel, 2);
  canvas.fill(card, kPanel, 13);
  canvas.outline(card, kAccent, 13, 2);
  Rect inside = card.inset(8, 8);
  const std::string verdict = gap > 0 ? tr("Clear by {gap:.2f} mm", gap) : tr("Touches the line");
  canvas.text(inside.cut_bottom(canvas.fits(Rect(inside).cut_top(24), verdict) ? 24 : 38, 6),
              verdict, Type::body, kText, Align::centre);

  const Camera lens = Camera::close_up(inside, {outwards * line, camera.pose().turn}, kSpan);
  canvas.fill(inside, Colour::hex(0xe8c795), 4);
  canvas.clip(inside);
  std::vector<Vec2> arc;
  for (int mm = -12; mm <= 12; ++mm)
    arc.push_back(lens.project(rotated(outwards, mm / line) * line));
  canvas.path(arc, kInk, lens.size_of(kLineWidth, disc.at));
  canvas.dot(lens.project(disc.at), lens.size_of(kDiscRadius, disc.at),
             paint.towards(kPanel, 0.25));
  canvas.dot(lens.project(disc.at), lens.size_of(kDiscRadius - 1.2, disc.at), paint);
  canvas.unclip();
}

}  // namespace crokinole
