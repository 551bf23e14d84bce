#include "src/ui/cards/shot_cards.hpp"

#include "src/coach/words/game_words.hpp"
#include "src/coach/words/worth_words.hpp"
#include "src/play/aiming/aim.hpp"
#include "src/scene/easing.hpp"

namespace crokinole {

namespace {

struct Chance {
  std::string name;
  /// How full its bar is.
  Probability chance;
  Colour colour;
  std::string figure = percent(chance);
};

/// A shot's figure, under this name.
Chance worth_of(const std::string& name, const Appraisal& shot, Colour colour) {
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
  constexpr std::array kBrief{msgid("Win game"), msgid("Win round"), msgid("Margin")};
  constexpr std::array kFull{msgid("You win the game"), msgid("You win the round"),
                             msgid("Round's likely margin")};
  if (aimed.measure != Measure::game && !brief)
    chances.push_back({tr(kFull[0]), aimed.value, kQuiet, chance_words(aimed.value)});
  chances.push_back(worth_of(tr((brief ? kBrief : kFull)[index_of(aimed.measure)]), aimed, kText));
  if (best && best->measure == aimed.measure)
    chances.push_back(worth_of(brief ? tr("Best") : tr("With the best shot"), *best, kQuiet));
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
  if (spare < kGap * static_cast<double>(chances.size()) && chances.size() > 1) {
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
  return reading.speed && reading.in_figures ? tr("{speed:.2f} m/s", *reading.speed / 1000) : "";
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
    std::vector<Chance> chances{{tr("Takeout"), odds.takeout, kGood},
                                {tr("Stays"), aimed.stays, kGood},
                                {"20", odds.twenty, kAccent},
                                {tr("Foul"), odds.foul, kBad}};
    if (with_win) add_worth(chances, aimed, best, in_brief);
    return chances;
  };
  const std::vector<Chance> chances = listed(false);
  constexpr Units kLine = 30;
  const Units height = 24 + kLine * static_cast<double>(chances.size()) + 2 * kCardPadding.y;
  const std::string caption = tr("This shot, as you shoot");
  const bool narrow = canvas.text_width(caption, Type::label) > flow.width() - 2 * kCardPadding.x;
  if (brief || narrow || flow.room() < height + kPowerCardHeight + 12)
    return draw_strip(canvas, flow, listed(true));
  Rect inside = draw_card(canvas, flow.next(height, 12));
  draw_caption(canvas, inside.cut_top(18, 6), caption);
  for (const auto& [name, chance, colour, figure] : chances) {
    Rect line = inside.cut_top(kLine - 4, 4);
    draw_bar(canvas, line.cut_bottom(4, 1), chance, colour);
    canvas.text(line, name, Type::small);
    canvas.text(line, figure, Type::small, kText, Align::right);
  }
}

void draw_power_row(const Canvas& canvas, Rect row, const PowerReading& reading) {
  if (reading.in_figures)
    canvas.text(
        row.cut_right(
            canvas.text_width(speed_words({.speed = 0.0, .in_figures = true}), Type::small) + 2,
            kGap),
        speed_words(reading), Type::small, kText, Align::right);
  draw_power_bar(canvas, Rect::around(row.centre(), row.w, 8), reading);
}

void draw_power_card(const Canvas& canvas, Flow& flow, const PowerReading& reading) {
  flow.skip_to_last(kPowerCardHeight);
  Rect inside = draw_card(canvas, flow.next(kPowerCardHeight));
  const Rect top = inside.cut_top(20, 10);
  draw_caption(canvas, top, tr("Power"));
  canvas.text(top, speed_words(reading), Type::body, kText, Align::right);
  const Rect bar = inside.cut_top(12, 9);
  draw_power_bar(canvas, bar, reading);
  const auto label = [&](MmPerSecond speed, std::string_view words) {
    const Rect rect = Rect::around({bar.at(power_of_speed(speed), 0).x, inside.centre().y}, 80, 18);
    canvas.text(rect, words, Type::small, kQuiet, Align::centre);
  };
  label(reading.open_twenty, tr("open 20"));
  if (reading.last &&
      bar.w * std::abs(power_of_speed(*reading.last) - power_of_speed(reading.open_twenty)) > 50)
    label(*reading.last, tr("last"));
}

void draw_pull_pad(const Canvas& canvas, Flow& flow, const PowerReading& reading,
                   std::string_view prompt) {
  constexpr Units kPowerRow = 18;
  // Words of the usual size are better than none.
  if (canvas.enlargement() > 1 &&
      canvas.paragraph_height(flow.width(), prompt, Type::small) + kPowerRow > flow.room())
    return canvas.at_usual_size([&] { draw_pull_pad(canvas, flow, reading, prompt); });
  const Units line = canvas.height_of(Type::small);
  if (flow.room() < line) return;
  Rect pad = flow.next(flow.room());
  // The gauge round the disc also shows the power.
  if (reading.speed && pad.h >= kPowerRow + (prompt.empty() ? 0 : line))
    draw_power_row(canvas, pad.cut_bottom(kPowerRow).inset(12, 0), reading);
  const auto fits = [&](std::string_view words, Type type) {
    return canvas.paragraph_height(pad.w, words, type) <= pad.h + 1;
  };
  const Type type = pad.h > 60 && fits(prompt, Type::body) ? Type::body : Type::small;
  prompt = last_parts_that(prompt, [&](std::string_view rest) { return fits(rest, type); });
  canvas.paragraph(Rect::around(pad.centre(), pad.w, canvas.paragraph_height(pad.w, prompt, type)),
                   prompt, type, kQuiet, Align::centre);
}

void add_shot_on_offer(Form& form, std::string words, Control play) {
  form.add({std::move(play)}, [words = std::move(words)](const Ui& ui, Flow& flow,
                                                         std::span<const Control> own) {
    const Units width =
        std::clamp(ui.canvas.text_width(own[0].label, Type::strong) + 14, 70.0, 140.0);
    const Units height = ui.canvas.paragraph_height(flow.width() - width - 6, words, Type::small);
    Rect row = flow.next(std::max(kRowHeight, height), 4);
    ui.draw(row.cut_right(width, 6).cut_top(kRowHeight), own[0]);
    ui.canvas.paragraph(row, words, Type::small);
  });
}

void add_advice(Form& form, const Advice& advice, std::size_t chosen, Control play, bool brief,
                bool with_reason) {
  const Suggestion& hint = advice[chosen];
  if (brief) {
    return add_shot_on_offer(
        form,
        tr("{place} of {all}: {plan}. {reason}", chosen + 1, advice.size(), hint.title(),
           with_reason ? hint.reason_words() : tr("Hint gives the next.")),
        std::move(play));
  }
  form.add({std::move(play)},
           [caption = tr("Hint {place} of {all}", chosen + 1, advice.size()), title = hint.title(),
            words = hint.words()](const Ui& ui, Flow& flow, std::span<const Control> own) {
             const Canvas& canvas = ui.canvas;
             const Units height =
                 canvas.paragraph_height(flow.width() - 2 * kCardPadding.x, words, Type::small);
             Rect inside = draw_card(canvas, flow.next(height + 128, 12), true);
             draw_caption(canvas, inside.cut_top(18, 2), caption, kAccent);
             canvas.text(inside.cut_top(26, 2), title, Type::strong);
             canvas.paragraph(inside.cut_top(height), words, Type::small);
             ui.draw(inside.cut_bottom(kRowHeight), own[0]);
           });
}

}  // namespace crokinole
