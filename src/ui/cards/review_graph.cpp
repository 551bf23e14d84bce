#include "src/ui/cards/review_graph.hpp"

#include "src/coach/words/game_words.hpp"

namespace crokinole {

namespace {

/// Each has its own shape, so that colour is not the only cue.
void draw_grade(const Canvas& canvas, Vec2 at, Grade grade) {
  const Colour colour = colour_of(grade);
  if (grade == Grade::mistake)
    canvas.triangle(at + Vec2(-6, -5), at + Vec2(6, -5), at + Vec2(0, 6), colour);
  if (grade == Grade::miss) canvas.fill(Rect::around(at, 7, 7), colour);
  if (grade == Grade::fine) canvas.dot(at, 4.5, colour);
}

void draw_review_graph(const Ui& ui, Rect rect, const GraphReading& reading) {
  const Canvas& canvas = ui.canvas;
  const std::span judged = reading.judged;
  const std::size_t chosen = reading.chosen;
  const Side side = reading.side;
  Rect graph = draw_card(canvas, rect).inset(0, -4);
  Rect head = graph.cut_top(22, 8);
  canvas.name(head.cut_left(head.w - 50), reading.title, Type::small, kQuiet);
  canvas.text(head, percent(judged[chosen].result.share(side)), Type::body, kText, Align::right);
  Rect key = graph.cut_bottom(18, 8);
  for (const auto& [grade, words] : {std::pair(Grade::mistake, tr("Mistake")),
                                     {Grade::miss, tr("Miss")},
                                     {Grade::fine, tr("Fine shot")}}) {
    // What has no room goes in a row above.
    if (key.w < canvas.text_width(words, Type::small) + 16) key = graph.cut_bottom(18, 8);
    draw_grade(canvas, key.cut_left(12, 4).centre(), grade);
    canvas.text(key.cut_left(canvas.text_width(words, Type::small) + 1, 12), words, Type::small,
                kQuiet);
  }

  const double steps = std::max(1.0, static_cast<double>(reading.shots) - 1);
  const auto point = [&](std::size_t shot, Probability chance) {
    return graph.at(static_cast<double>(shot) / steps, 1 - chance);
  };
  const auto after = [&](std::size_t shot) { return point(shot, judged[shot].result.share(side)); };
  const auto round_of = [&](std::size_t shot) {
    return reading.tree.before(judged[shot].node).standing.round;
  };
  canvas.dashes(graph.at(0, 0.5), graph.at(1, 0.5), kOutline, 1);
  canvas.line(point(chosen, 0), point(chosen, 1), kText.faded(0.7));
  for (std::size_t shot = 1; shot < judged.size(); ++shot) {
    const Vec2 half = (point(shot, 0) - point(shot - 1, 0)) / 2.0;
    if (round_of(shot) == round_of(shot - 1))
      canvas.line(after(shot - 1), after(shot), kText.faded(0.8), 2);
    if (round_of(shot) != round_of(shot - 1))
      canvas.line(point(shot, 0) - half, point(shot, 1) - half, kOutline);
  }
  for (std::size_t shot = 0; shot < judged.size(); ++shot)
    draw_grade(canvas, after(shot), grade_of(judged[shot]));
}

}  // namespace

Colour colour_of(Grade grade) {
  return std::array{kQuiet, kGood, kAccent, kBad}[index_of(grade)];
}

void draw_picture_key(const Ui& ui, Flow& flow, Side side) {
  const Canvas& canvas = ui.canvas;
  constexpr Colour kWood = Colour::hex(0xe3c48f);
  Rect row = flow.next(std::max(18.0, canvas.height_of(Type::small)), 6);
  const auto entry = [&](std::string_view words) {
    const Rect swatch = Rect::around(row.cut_left(36, 6).centre(), 36, 14);
    canvas.fill(swatch, kWood, 4);
    canvas.text(row.cut_left(canvas.text_width(words, Type::small) + 1, 14), words, Type::small,
                kQuiet);
    return swatch.inset(4, 0);
  };
  const Rect solid = entry(tr("As played"));
  canvas.line(solid.at(0, 0.5), solid.at(1, 0.5), colour_of(ui.painter.paint_of(side)), 2.6);
  const Rect dashed = entry(tr("Best shot"));
  canvas.dashes(dashed.at(0, 0.5), dashed.at(1, 0.5), kBestInk, 2.6);
}

void add_review_graph(Form& form, const GraphReading& reading, Setter<std::size_t> choose) {
  const auto point = [reading, choose = std::move(choose)](double across) {
    const auto shot =
        static_cast<std::size_t>(std::lround(across * static_cast<double>(reading.shots - 1)));
    choose(std::min(reading.judged.size() - 1, shot));
  };
  form.add({make_control(msg("Graph"), role::Spot{point})},
           [reading](const Ui& ui, Flow& flow, std::span<const Control> own) {
             const Rect rect = flow.next(176);
             draw_review_graph(ui, rect, reading);
             ui.draw(rect.inset(kCardPadding.x, 0), own[0]);
           });
}

}  // namespace crokinole
