#include "src/coach/words/date_words.hpp"

#include <array>

#include "src/platform/language.hpp"

namespace crokinole {

std::string day_words(Day day) {
  constexpr std::array kMonths{msgid("January"), msgid("February"), msgid("March"),
                               msgid("April"),   msgid("May"),      msgid("June"),
                               msgid("July"),    msgid("August"),   msgid("September"),
                               msgid("October"), msgid("November"), msgid("December")};
  const std::chrono::year_month_day date(day);
  return tr("{day} {month}", unsigned{date.day()}, kMonths.at(unsigned{date.month()} - 1));
}

std::string date_words(Day day) {
  // TRANSLATORS: {date} is a day and its month.
  return tr("{date} {year}", day_words(day), int{std::chrono::year_month_day(day).year()});
}

}  // namespace crokinole
