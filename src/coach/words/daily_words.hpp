#pragma once

#include <optional>
#include <string>

#include "src/coach/daily_five.hpp"
#include "src/coach/shared.hpp"

namespace crokinole {

/// "Takeout".
MessageId daily_title(std::size_t shot);
/// What the shot asks for, as a sentence.
MessageId daily_task(std::size_t shot);
/// "Today's five shots", or "Five shots · 28 December".
std::string daily_heading(Day day, Day today);
std::string streak_words(int days);
/// "About what Otter scores".
std::string likeness_words(Points total, const DailyReport& report);
/// "Ann scored 85", with any help that she had.
std::string challenge_words(const DailyChallenge& challenge);
/// A few lines to send to a friend, which say nothing of the positions.
std::string daily_share_words(const DailyResult& result, int streak,
                              const std::optional<DailyReport>& report);

}  // namespace crokinole
