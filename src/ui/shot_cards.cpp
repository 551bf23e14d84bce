#include "src/ui/shot_cards.hpp"

#include <fmt/format.h>

#include "src/controls/aim.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

struct Chance {
  std::string_view name;
  Probability chance;
  Colour colour;
};

/// In a strip, "20" would run into the figure after it.
std::vector<Chance> chances_of(const Odds& odds, bool strip) {
  return {{"Takeout", odds.takeout, kGood},
          {strip ? "Twenty" : "20", odds.twenty, kAccent},
          {"Foul", odds.foul, kBad}};
}

void draw_chance(const Canvas& canvas, Rect rect, const Chance& chance, Type type) {
  draw_bar(canvas, rect.cut_bottom(type == Type::small ? 4 : 5, 2), chance.chance, chance.colour);
  // In a strip, a figure at the right would seem to belong to the next name.
  const bool strip = type == Type::small;
  canvas.text(rect.cut_left(canvas.text_width(chance.name, type), 4), chance.name, type,
              strip ? kQuiet : kText);
  canvas.text(rect, percent(chance.chance), type, kText, strip ? Align::left : Align::right);
}

/// In one row, each as wide as its words need; or in two.
void draw_strip(const Canvas& canvas, Flow& flow, std::span<const Chance> chances) {
  const auto need = [&](const Chance& each) {
    return canvas.text_width(fmt::format("{} 100%", each.name), Type::small) + 1;
  };
  Units spare = flow.width() + kGap;
  for (const Chance& each : chances) spare -= need(each) + kGap;
  if (spare < 0 && chances.size() > 1) {
    draw_strip(canvas, flow, chances.first(chances.size() / 2));
    return draw_strip(canvas, flow, chances.subspan(chances.size() / 2));
  }
  Rect row = flow.next(25, 6);
  for (const Chance& each : chances)
    draw_chance(canvas,
                row.cut_left(need(each) + spare / static_cast<double>(chances.size()), kGap), each,
                Type::small);
}

std::string speed_words(const PowerReading& reading) {
  return reading.speed ? fmt::format("{:.2f} m/s", *reading.speed / 1000) : "";
}

/// With marks for the open 20 and the last shot.
void draw_power_bar(const Canvas& canvas, Rect bar, const PowerReading& reading) {
  draw_bar(canvas, bar, reading.speed ? power_of_speed(*reading.speed) : 0, kAccent);
  const Vec2 twenty = bar.at(power_of_speed(reading.open_twenty), 0.5);
  canvas.line(twenty - Vec2(0, bar.h - 1), twenty + Vec2(0, bar.h - 1), kText, 2);
  if (!reading.last) return;
  const Vec2 last = bar.at(power_of_speed(*reading.last), 0);
  canvas.triangle(last, last + Vec2(-5, -7), last + Vec2(5, -7), kQuiet);
}

}  // namespace

void draw_odds(const Canvas& canvas, Flow& flow, const Odds& odds, bool brief) {
  if (brief) return draw_strip(canvas, flow, chances_of(odds, true));
  Rect inside = draw_card(canvas, flow.next(164, 12));
  draw_caption(canvas, inside.cut_top(18, 8), "This shot, with your hand");
  for (const Chance& chance : chances_of(odds, false))
    draw_chance(canvas, inside.cut_top(29, 9), chance, Type::body);
}

void draw_power_row(const Canvas& canvas, Rect row, const PowerReading& reading) {
  canvas.text(row.cut_right(canvas.text_width("0.00 m/s", Type::small) + 2, kGap),
              speed_words(reading), Type::small, kText, Align::right);
  draw_power_bar(canvas, Rect::around(row.centre(), row.w, 8), reading);
}

void draw_power_card(const Canvas& canvas, Flow& flow, const PowerReading& reading) {
  flow.skip_to_last(kPowerCardHeight);
  Rect inside = draw_card(canvas, flow.next(kPowerCardHeight));
  const Rect top = inside.cut_top(20, 10);
  draw_caption(canvas, top, "Power");
  canvas.text(top, speed_words(reading), Type::body, kText, Align::right);
  const Rect bar = inside.cut_top(12, 9);
  draw_power_bar(canvas, bar, reading);
  const auto label = [&](MmPerSecond speed, std::string_view words) {
    const Rect rect = Rect::around({bar.at(power_of_speed(speed), 0).x, inside.centre().y}, 80, 18);
    canvas.text(rect, words, Type::small, kQuiet, Align::centre);
  };
  label(reading.open_twenty, "open 20");
  if (reading.last &&
      bar.w * std::abs(power_of_speed(*reading.last) - power_of_speed(reading.open_twenty)) > 50)
    label(*reading.last, "last");
}

void draw_pull_pad(const Canvas& canvas, Flow& flow, const PowerReading& reading,
                   std::string_view prompt) {
  const Rect pad = flow.next(std::max(kLeastPullPad, flow.room()));
  draw_card(canvas, pad);
  Rect inside = pad.inset(12, pad.h > 80 ? 10 : 4);
  if (reading.speed) draw_power_row(canvas, inside.cut_bottom(22), reading);
  // The last part of a prompt says how to shoot, and is the last to go.
  constexpr std::string_view kBetween = "  ·  ";
  while (canvas.paragraph_height(inside.w, prompt, Type::small) > inside.h + 1) {
    const std::size_t part = prompt.find(kBetween);
    prompt = part == std::string_view::npos ? "" : prompt.substr(part + kBetween.size());
  }
  canvas.paragraph(Rect::around(inside.centre(), inside.w,
                                canvas.paragraph_height(inside.w, prompt, Type::small)),
                   prompt, Type::small, kQuiet, Align::centre);
}

Widgets::Holding draw_advice(const Ui& ui, Flow& flow, const Advice& advice, std::size_t chosen,
                             bool brief, bool timed) {
  const Canvas& canvas = ui.canvas;
  const auto& [appraisal, reason] = advice[chosen];
  std::vector<Chance> chances = chances_of(appraisal.odds.value_or(Odds{}), brief);
  chances.push_back({brief ? "Win" : "Your chance to win", appraisal.value, kText});
  if (brief) {
    const std::string words = fmt::format("{} of {}. {}", chosen + 1, advice.size(), reason);
    Rect row = flow.next(
        std::max(kRowHeight, canvas.paragraph_height(flow.width() - 72, words, Type::small)), 4);
    const Widgets::Holding played = ui.widgets.hold_button(row.cut_right(66, 6).cut_top(kRowHeight),
                                                           timed ? "Hold" : "Play it");
    canvas.paragraph(row, words, Type::small);
    draw_strip(canvas, flow, chances);
    return played;
  }
  const Units text_height =
      canvas.paragraph_height(flow.width() - 2 * kCardPadding.x, reason, Type::body);
  Rect inside = draw_card(canvas, flow.next(text_height + 196, 12), true);
  draw_caption(canvas, inside.cut_top(18, 4),
               fmt::format("Hint {} of {}", chosen + 1, advice.size()), kAccent);
  canvas.paragraph(inside.cut_top(text_height, 8), reason, Type::body);
  for (const Chance& each : chances) {
    const Rect line = inside.cut_top(22);
    canvas.text(line, each.name, Type::small, kQuiet);
    canvas.text(line, percent(each.chance), Type::small, kText, Align::right);
  }
  return ui.widgets.hold_button(inside.cut_bottom(kRowHeight),
                                timed ? "Hold to play it" : "Play it");
}

}  // namespace crokinole
