#pragma once

#include <optional>
#include <span>

#include "src/coach/daily_five.hpp"
#include "src/ui/canvas.hpp"

namespace crokinole {

/// A token for each of the five shots, with its score if it has one. A high row names them too.
/// The `present` one has a ring.
void draw_daily_tokens(const Canvas& canvas, Rect row, std::span<const DailyMark> marks,
                       std::optional<std::size_t> present = std::nullopt);
/// The player's total among the rivals that score most nearly the same.
void draw_among_rivals(const Canvas& canvas, Rect row, Points total, const DailyReport& report);
/// A day of the month in a ring, which fills as its shots are taken.
void draw_day_ring(const Canvas& canvas, Rect square, const DailyResult& result);

}  // namespace crokinole
