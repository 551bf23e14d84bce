#include "src/ui/cards/scatter.hpp"

#include "game/beat.hpp"
#include "src/coach/measured_hand.hpp"
#include "src/platform/language.hpp"

namespace crokinole {

namespace {

void draw_shot_dots(const Canvas& canvas, const std::vector<Vec2>& dots) {
  for (std::size_t i = 0; i < dots.size(); ++i) {
    const bool newest = i + 1 == dots.size();
    const double recency = static_cast<double>(i) / static_cast<double>(dots.size());
    canvas.dot(dots[i], newest ? 4 : 2.5, newest ? kText : kAccent.faded(0.35 + 0.65 * recency));
  }
}

Message source_words(std::size_t shots) {
  return shots == 0 ? msg("A guess, until you shoot.")
                    : msg_n("From {count} shot.", "From {count} shots.", shots);
}

void draw_flicks(const Canvas& canvas, Flow& flow, const Hand& hand, const Misses& misses) {
  Rect inside = draw_card(canvas, flow.next(140));
  const Rect plot = inside.cut_left(std::min(inside.h, inside.w - 124), 10);
  const Units radius = plot.w / 2 - 2;
  canvas.dot(plot.centre(), radius, kControl);
  canvas.line(plot.centre() - Vec2(radius, 0), plot.centre() + Vec2(radius, 0), kQuiet.faded(0.3));
  canvas.line(plot.centre() - Vec2(0, radius), plot.centre() + Vec2(0, radius), kQuiet.faded(0.3));
  std::vector<Vec2> dots;
  for (const Miss& miss : misses) {
    const Vec2 way(miss.line, miss.weight.value_or(0));
    dots.push_back(plot.centre() - way / std::max(1.0, glm::length(way)) * radius);
  }
  draw_shot_dots(canvas, dots);
  canvas.paragraph(inside,
                   tr("Line ±{angle:.1f}°\nWeight ±{weight:.0f}%\n{source}\nUp is heavy.",
                      hand.angle, 100 * hand.speed, source_words(misses.size())),
                   Type::small, kQuiet);
}

/// Across the window, with the timings that sink an open 20 in green.
void draw_timings(const Canvas& canvas, Flow& flow, const Technique& technique,
                  const RecentShots& recent) {
  constexpr Degrees kSinks = 1.7;
  const Hand hand = measured_hand(technique, recent);
  const std::string words =
      tr("Line ±{angle:.1f}°, weight ±{weight:.0f}%. {source}", hand.angle, 100 * hand.speed,
         source_words(recent.timings.size() + recent.gauge_misses.size()));
  const Units height =
      canvas.paragraph_height(flow.width() - 2 * kCardPadding.x, words, Type::small);
  Rect inside = draw_card(canvas, flow.next(36 + height + 2 * kCardPadding.y));
  const Rect strip = inside.cut_top(32, 4);
  canvas.fill(strip, kControl, 6);
  canvas.fill(Rect::around(strip.centre(),
                           strip.w * kSinks / std::max(kSinks, technique.sway.angle), strip.h),
              kGood.faded(0.35), 6);
  canvas.text(strip.inset(8, 0), tr("Early"), Type::small, kQuiet);
  canvas.text(strip.inset(8, 0), tr("Late"), Type::small, kQuiet, Align::right);
  std::vector<Vec2> dots;
  for (const Seconds timing : recent.timings) {
    const double late = std::clamp(timing / window_of(technique.sway), -1.0, 1.0);
    dots.push_back(strip.inset(4, 6).at((1 + late) / 2, static_cast<double>(dots.size() % 5) / 4));
  }
  draw_shot_dots(canvas, dots);
  canvas.paragraph(inside, words, Type::small, kQuiet);
}

}  // namespace

void draw_recent_shots(const Canvas& canvas, Flow& flow, const Technique& technique,
                       const RecentShots& recent) {
  if (!technique.traits().stroked) return draw_timings(canvas, flow, technique, recent);
  draw_flicks(canvas, flow, measured_hand(technique, recent), recent.flick_misses);
}

}  // namespace crokinole
