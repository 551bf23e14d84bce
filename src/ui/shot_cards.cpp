#include "src/ui/shot_cards.hpp"

#include <fmt/core.h>

#include "src/input/aim.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

void draw_odds_card(const Canvas& canvas, Rect& area, const Odds& odds) {
  Rect inside = draw_card(canvas, area.cut_top(166, 12));
  draw_caption(canvas, inside.cut_top(18, 8), "This shot, with your hand");
  const auto row = [&](std::string_view name, Probability chance, Colour colour) {
    const Rect line = inside.cut_top(22, 2);
    canvas.text(line, name, Type::body);
    canvas.text(line, percent(chance), Type::body, kText, Align::right);
    draw_bar(canvas, inside.cut_top(5, 9), chance, colour);
  };
  row("Takeout", odds.takeout, kGood);
  row("20", odds.twenty, kAccent);
  row("Foul", odds.foul, kBad);
}

void draw_power_card(const Canvas& canvas, Rect& area, const PowerReading& reading) {
  Rect inside = draw_card(canvas, area.cut_bottom(96, 12));
  const Rect top = inside.cut_top(20, 10);
  draw_caption(canvas, top, "Power");
  if (reading.speed)
    canvas.text(top, fmt::format("{:.2f} m/s", *reading.speed / 1000), Type::body, kText,
                Align::right);
  const Rect bar = inside.cut_top(12, 9);
  draw_bar(canvas, bar, reading.speed ? power_of_speed(*reading.speed) : 0, kAccent);

  const Vec2 twenty = bar.at(power_of_speed(reading.open_twenty), 0.5);
  canvas.line(twenty - Vec2(0, 11), twenty + Vec2(0, 11), kText, 2);
  canvas.text(Rect::around({twenty.x, inside.centre().y}, 80, 18), "open 20", Type::small, kQuiet,
              Align::centre);
  if (!reading.last) return;
  const Vec2 last = bar.at(power_of_speed(*reading.last), 0);
  canvas.triangle(last, last + Vec2(-5, -8), last + Vec2(5, -8), kQuiet);
  if (std::abs(last.x - twenty.x) > 48)
    canvas.text(Rect::around({last.x, inside.centre().y}, 40, 18), "last", Type::small, kQuiet,
                Align::centre);
}

bool draw_advice_card(const Ui& ui, Rect& area, const Advice& advice, std::size_t chosen) {
  const Suggestion& suggestion = advice[chosen];
  const Odds odds = suggestion.appraisal.odds.value_or(Odds{});
  const Units text_height = ui.canvas.paragraph_height(area.w - 34, suggestion.reason, Type::body);
  Rect inside = draw_card(ui.canvas, area.cut_top(text_height + 196, 12), true);
  draw_caption(ui.canvas, inside.cut_top(18, 4),
               fmt::format("Hint {} of {}", chosen + 1, advice.size()), kAccent);
  ui.canvas.paragraph(inside.cut_top(text_height, 8), suggestion.reason, Type::body);
  const auto row = [&](std::string_view name, Probability chance) {
    const Rect line = inside.cut_top(22);
    ui.canvas.text(line, name, Type::small, kQuiet);
    ui.canvas.text(line, percent(chance), Type::small, kText, Align::right);
  };
  row("Takeout", odds.takeout);
  row("20", odds.twenty);
  row("Foul", odds.foul);
  row("Your chance to win", suggestion.appraisal.value);
  return ui.widgets.button(inside.cut_bottom(38), "Play it", Look::primary);
}

}  // namespace crokinole
