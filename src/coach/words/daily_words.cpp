#include "src/coach/words/daily_words.hpp"

#include <algorithm>
#include <array>

#include "src/coach/words/date_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/platform/language.hpp"
#include "text/text.hpp"

namespace crokinole {

MessageId daily_title(std::size_t shot) {
  constexpr std::array<MessageId, kDailyShots> kTitles{
      msgid("Open 20"), msgid("Takeout"), msgid("Hide"), msgid("Double"), msgid("Ricochet")};
  return kTitles.at(shot);
}

MessageId daily_task(std::size_t shot) {
  constexpr std::array<MessageId, kDailyShots> kTasks{
      msgid("Find a lane past your own disc, and sink yours in the hole."),
      msgid("Knock their disc off the board. Keep yours on it for more."),
      msgid("Hit their disc, and stop where the pegs hide yours from the far side."),
      msgid("Knock both of their discs off the board."),
      msgid("Hit their disc, and sink yours in the hole.")};
  return kTasks.at(shot);
}

std::string daily_heading(Day day, Day today) {
  return day == today ? tr("Today's five shots") : tr("Five shots · {date}", day_words(day));
}

std::string streak_words(int days) {
  return tr_n("{count} day in a row", "{count} days in a row", days);
}

std::string likeness_words(Points total, const DailyReport& report) {
  constexpr Points kNear = 8;
  const auto [least, most] = std::ranges::minmax(report.rivals);
  if (total > most + kNear) return tr("More than any rival scores");
  if (total < least - kNear) return tr("Every rival scores more, this time");
  return tr("About what {name} scores", bot_title(rivals()[report.rival_near(total)].name));
}

std::string challenge_words(const DailyChallenge& challenge) {
  const Points total = challenge.result.total();
  return tr(with_help(challenge.name.empty()
                          ? msg("Your friend scored {points}", total)
                          : msg("{name} scored {points}", printable(challenge.name, 20), total),
                      challenge.result.footing));
}

std::string daily_share_words(const DailyResult& result, int streak,
                              const std::optional<DailyReport>& report) {
  std::string words =
      tr("Crokinole") + " · " + tr("Five shots · {date}", day_words(result.day)) + "\n";
  // Green, yellow and black circles.
  for (const DailyMark& mark : result.marks)
    words += mark.made ? "\U0001F7E2" : (mark.score > 0 ? "\U0001F7E1" : "\u26AB");
  words +=
      " " + tr(with_help(msg_n("{count} point", "{count} points", result.total()), result.footing));
  if (report && result.total() >= std::ranges::min(report->rivals))
    words += "\n" + likeness_words(result.total(), *report);
  if (streak > 1) words += "\n" + streak_words(streak);
  return words;
}

}  // namespace crokinole
