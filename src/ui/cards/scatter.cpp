#include "src/ui/cards/scatter.hpp"

#include "src/coach/measured_hand.hpp"
#include "src/platform/language.hpp"

namespace crokinole {

void draw_misses(const Canvas& canvas, Flow& flow, const Technique& technique,
                 const Misses& misses) {
  const Hand hand = measured_hand(technique, misses);
  Rect inside = draw_card(canvas, flow.next(176));
  draw_caption(canvas, inside.cut_top(18, 4), tr("Recent shots"));
  const Rect plot = inside.cut_left(std::min(inside.h, inside.w - 104), 10);
  const Units radius = plot.w / 2 - 2;
  canvas.dot(plot.centre(), radius, kControl);
  canvas.line(plot.centre() - Vec2(radius, 0), plot.centre() + Vec2(radius, 0), kQuiet.faded(0.3));
  canvas.line(plot.centre() - Vec2(0, radius), plot.centre() + Vec2(0, radius), kQuiet.faded(0.3));
  for (std::size_t i = 0; i < misses.size(); ++i) {
    const Vec2 way = -misses[i] / std::max(1.0, glm::length(misses[i]));
    const bool newest = i + 1 == misses.size();
    canvas.dot(plot.centre() + way * radius, newest ? 4 : 2.5,
               newest ? kText
                      : kAccent.faded(0.35 + 0.65 * static_cast<double>(i) /
                                                 static_cast<double>(misses.size())));
  }
  canvas.paragraph(
      inside,
      tr("Line ±{angle:.1f}°\nWeight ±{weight:.0f}%\n{source}\nUp is heavy.", hand.angle,
         100 * hand.speed,
         misses.empty() ? msg("A guess, until you shoot.")
                        : msg_n("From {count} shot.", "From {count} shots.", misses.size())),
      Type::small, kQuiet);
}

}  // namespace crokinole
