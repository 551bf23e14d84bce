#include "src/ui/shot_cards.hpp"

#include <fmt/format.h>

#include "src/coach/words/game_words.hpp"
#include "src/coach/words/worth_words.hpp"
#include "src/play/aiming/aim.hpp"

namespace crokinole {

namespace {

struct Chance {
  std::string_view name;
  /// How full its bar is.
  Probability chance;
  Colour colour;
  std::string figure = percent(chance);
};

/// A shot's figure, under this name.
Chance worth_of(std::string_view name, const Appraisal& shot, Colour colour) {
  /// The margin that fills the bar. Its opposite empties it.
  constexpr double kWidestMargin = 120;
  if (shot.measure != Measure::margin)
    return {name, shot.figure, colour, chance_words(shot.figure)};
  return {name, progress(shot.figure, -kWidestMargin, 2 * kWidestMargin), colour,
          margin_words(shot.figure)};
}

/// What the aimed shot is worth, by whatever tells shots apart here, and then the best shot.
void add_worth(std::vector<Chance>& chances, const Appraisal& aimed,
               const std::optional<Appraisal>& best, bool brief) {
  constexpr std::array<std::string_view, 3> kBrief{"Win game", "Win round", "Margin"};
  constexpr std::array<std::string_view, 3> kFull{"You win the game", "You win the round",
                                                  "Round's likely margin"};
  if (aimed.measure != Measure::game && !brief)
    chances.push_back({kFull[0], aimed.value, kQuiet, chance_words(aimed.value)});
  chances.push_back(worth_of((brief ? kBrief : kFull)[index_of(aimed.measure)], aimed, kText));
  if (best && best->measure == aimed.measure)
    chances.push_back(worth_of(brief ? "Best" : "With the best shot", *best, kQuiet));
}

/// Each name over its figure, so that all fit across a phone.
void draw_strip(const Canvas& canvas, Flow& flow, std::span<const Chance> chances) {
  const auto need = [&](const Chance& each) {
    return std::max(canvas.text_width(each.name, Type::small),
                    canvas.text_width("100%", Type::small)) +
           0.5;
  };
  Units spare = flow.width();
  for (const Chance& each : chances) spare -= need(each);
  if (spare < 2 * static_cast<double>(chances.size()) && chances.size() > 1) {
    draw_strip(canvas, flow, chances.first(chances.size() / 2));
    return draw_strip(canvas, flow, chances.subspan(chances.size() / 2));
  }
  const Units line = canvas.height_of(Type::small);
  Rect row = flow.next(2 * line + 4, 5);
  for (const Chance& each : chances) {
    Rect column = row.cut_left(need(each) + spare / static_cast<double>(chances.size()));
    canvas.text(column.cut_top(line), each.name, Type::small, kQuiet, Align::centre);
    canvas.text(column.cut_top(line, 1), each.figure, Type::small, kText, Align::centre);
    draw_bar(canvas, column.inset(3, 0), each.chance, each.colour);
  }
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

void draw_odds(const Canvas& canvas, Flow& flow, const Appraisal& aimed,
               const std::optional<Appraisal>& best, bool brief, bool with_win) {
  const Odds odds = aimed.odds.value_or(Odds{});
  const auto listed = [&](bool in_brief) {
    std::vector<Chance> chances{{"Takeout", odds.takeout, kGood},
                                {"Stays", aimed.stays, kGood},
                                {"20", odds.twenty, kAccent},
                                {"Foul", odds.foul, kBad}};
    if (with_win) add_worth(chances, aimed, best, in_brief);
    return chances;
  };
  const std::vector<Chance> chances = listed(false);
  constexpr Units kLine = 30;
  const Units height = 24 + kLine * static_cast<double>(chances.size()) + 2 * kCardPadding.y;
  if (brief || flow.room() < height + kPowerCardHeight + 12)
    return draw_strip(canvas, flow, listed(true));
  Rect inside = draw_card(canvas, flow.next(height, 12));
  draw_caption(canvas, inside.cut_top(18, 6), "This shot, with your hand");
  for (const auto& [name, chance, colour, figure] : chances) {
    Rect line = inside.cut_top(kLine - 4, 4);
    draw_bar(canvas, line.cut_bottom(4, 1), chance, colour);
    canvas.text(line, name, Type::small);
    canvas.text(line, figure, Type::small, kText, Align::right);
  }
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

Widgets::Holding draw_shot_on_offer(const Ui& ui, Flow& flow, std::string_view words,
                                    std::string_view button) {
  const Units width = std::max(70.0, ui.canvas.text_width(button, Type::strong) + 14);
  Rect row = flow.next(std::max(kRowHeight, ui.canvas.paragraph_height(flow.width() - width - 6,
                                                                       words, Type::small)),
                       4);
  const Widgets::Holding played =
      ui.widgets.hold_button(row.cut_right(width, 6).cut_top(kRowHeight), button);
  ui.canvas.paragraph(row, words, Type::small);
  return played;
}

Widgets::Holding draw_advice(const Ui& ui, Flow& flow, const Advice& advice, std::size_t chosen,
                             std::string_view button, bool brief, bool with_reason) {
  const Canvas& canvas = ui.canvas;
  const Suggestion& hint = advice[chosen];
  const std::string place = fmt::format("{} of {}", chosen + 1, advice.size());
  if (brief) {
    return draw_shot_on_offer(ui, flow,
                              fmt::format("{}: {}. {}", place, hint.title(),
                                          with_reason ? hint.reason : "Hint gives the next."),
                              button);
  }
  const std::string words = hint.words();
  const Units text_height =
      canvas.paragraph_height(flow.width() - 2 * kCardPadding.x, words, Type::small);
  Rect inside = draw_card(canvas, flow.next(text_height + 128, 12), true);
  draw_caption(canvas, inside.cut_top(18, 2), "Hint " + place, kAccent);
  canvas.text(inside.cut_top(26, 2), hint.title(), Type::strong);
  canvas.paragraph(inside.cut_top(text_height), words, Type::small);
  return ui.widgets.hold_button(inside.cut_bottom(kRowHeight), button);
}

}  // namespace crokinole
