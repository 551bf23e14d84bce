#include "src/ui/cards/daily_cards.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "src/coach/words/daily_words.hpp"
#include "src/platform/language.hpp"
#include "src/ui/cards/badge.hpp"

namespace crokinole {

namespace {

Colour colour_of(const DailyMark& mark) {
  return mark.made ? kGood : (mark.score > 0 ? kAccent : kQuiet);
}

}  // namespace

void draw_daily_tokens(const Canvas& canvas, Rect row, std::span<const DailyMark> marks,
                       std::optional<std::size_t> present) {
  const bool named = row.h >= 60;
  for (std::size_t shot = 0; shot < kDailyShots; ++shot) {
    Rect cell = row.column(shot, kDailyShots, 0);
    if (named)
      canvas.name(cell.cut_bottom(20, 3), tr(daily_title(shot)), Type::label, kQuiet,
                  Align::centre);
    const Units radius = std::min(cell.w - 8, cell.h) / 2;
    if (present == shot) canvas.ring(cell.centre(), radius + 1, kText, 2);
    const Units size = present == shot ? radius - 2 : radius;
    if (shot >= marks.size()) {
      canvas.ring(cell.centre(), size - 1, kQuiet.faded(0.4), 1);
      continue;
    }
    // One that was made is solid, so that more than its colour tells it.
    const DailyMark& mark = marks[shot];
    if (mark.made) canvas.dot(cell.centre(), size, kGood);
    if (!mark.made) canvas.ring(cell.centre(), size - 1, colour_of(mark), 2);
    canvas.text(cell, std::to_string(mark.score), radius > 18 ? Type::strong : Type::label,
                mark.made ? kPanel : colour_of(mark), Align::centre);
  }
}

void draw_among_rivals(const Canvas& canvas, Rect row, Points total, const DailyReport& report) {
  constexpr std::ptrdiff_t kShown = 5;
  // The player has no bot's name.
  std::vector<std::pair<Points, std::string_view>> scores;
  for (const Rival& rival : rivals()) scores.emplace_back(report.rivals[rival.place()], rival.name);
  std::ranges::stable_sort(scores, {}, [](const auto& each) { return each.first; });
  const auto own = scores.emplace(
      std::ranges::find_if(scores, [&](const auto& each) { return each.first > total; }), total,
      "");
  const std::ptrdiff_t first =
      std::clamp(own - scores.begin() - kShown / 2, std::ptrdiff_t{0}, std::ssize(scores) - kShown);
  for (std::ptrdiff_t place = 0; place < kShown; ++place) {
    const auto [score, bot] = *(scores.begin() + first + place);
    Rect cell = row.column(static_cast<std::size_t>(place), kShown, 0);
    const Rect below = cell.cut_bottom(20);
    canvas.speak(below, tr(bot.empty() ? PlayerName::you().shown() : bot_title(bot)));
    canvas.text(below, std::to_string(score), Type::small, bot.empty() ? kAccent : kQuiet,
                Align::centre);
    draw_badge(canvas, cell.centre(), cell.h / 2, bot);
  }
}

void draw_day_ring(const Canvas& canvas, Rect square, const DailyResult& result) {
  constexpr int kSteps = 8;
  for (std::size_t shot = 0; shot < kDailyShots; ++shot) {
    std::vector<Vec2> arc;
    for (int step = 0; step <= kSteps; ++step) {
      const double turn = (static_cast<double>(shot) + 0.08 + 0.84 * step / kSteps) / kDailyShots;
      arc.push_back(square.centre() + (square.w / 2 - 2) * direction_at(2 * kPi * turn - kPi / 2));
    }
    const Colour coming = result.marks.empty() ? kAccent : kQuiet.faded(0.3);
    canvas.path(arc, shot < result.marks.size() ? colour_of(result.marks[shot]) : coming, 3.5);
  }
  canvas.text(square, std::to_string(unsigned{std::chrono::year_month_day(result.day).day()}),
              Type::strong, kText, Align::centre);
}

}  // namespace crokinole
