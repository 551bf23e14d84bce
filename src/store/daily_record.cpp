#include "src/store/daily_record.hpp"

#include <algorithm>
#include <optional>
#include <ranges>

#include "game/value_reader.hpp"
#include "src/store/editable_file.hpp"

namespace crokinole {

namespace {

constexpr std::chrono::days kOneDay(1);

constexpr std::chrono::hours kOneSitting(1);

/// A link opens an earlier day, which must not mend a broken streak. But a page that was opened
/// just before midnight has its first shot after it.
bool is_on_time(const LocalTime& begun, Day day) {
  return LocalTime{begun.time - kOneSitting, begun.zone}.day() <= day;
}

/// Someone who flies east may lose a date. They have missed no day if it has not gone by where they
/// last played.
bool follows(const LocalTime& later, Day later_day, const LocalTime& earlier, Day earlier_day) {
  return std::min(later_day, LocalTime{later.time, earlier.zone}.day()) <= earlier_day + kOneDay;
}

DailyRecord::Try read_try(const Field& item) {
  constexpr std::uint64_t kYear2200 = 7'258'118'400'000;
  const std::uint64_t time = item.at("time").big_integer();
  if (time > kYear2200) item.at("time").fail("is too far in the future");
  const int furthest = static_cast<int>(LocalTime::kFurthestZone.count());
  return {{Time(std::chrono::milliseconds(time)),
           std::chrono::minutes(item.at("zone").integer(-furthest, furthest))},
          read_daily_mark(item),
          read_footing(item.at("footing"))};
}

}  // namespace

Points DailyResult::total() const {
  Points sum = 0;
  for (const DailyMark& mark : marks) sum += mark.score;
  return sum;
}

void DailyRecord::add(Day day, std::size_t shot, const Try& attempt) {
  Try stored = attempt;
  stored.when.time = std::chrono::floor<std::chrono::milliseconds>(attempt.when.time);
  const auto [first, is_new] = tries_.try_emplace({day, shot}, stored);
  if (!is_new) first->second = std::min(first->second, stored);
}

void DailyRecord::merge(const DailyRecord& other) {
  for (const auto& [shot, attempt] : other.tries_) add(shot.first, shot.second, attempt);
}

DailyResult DailyRecord::result_of(Day day) const {
  DailyResult result{day};
  for (auto next = tries_.find({day, 0});
       next != tries_.end() && next->first == std::pair(day, result.marks.size()); ++next) {
    result.marks.push_back(next->second.mark);
    result.footing = std::max(result.footing, next->second.footing);
  }
  return result;
}

Day DailyRecord::day_to_play(const LocalTime& now) const {
  const DailyResult last = result_of(now.day() - kOneDay);
  const bool under_way =
      !last.marks.empty() && !last.finished() &&
      is_on_time(tries_.at({last.day, 0}).when, last.day) &&
      now.time - tries_.at({last.day, last.marks.size() - 1}).when.time < kOneSitting;
  return under_way ? last.day : now.day();
}

int DailyRecord::streak(const LocalTime& now) const {
  int days = 0;
  std::pair later(now, day_to_play(now));
  for (const auto& [which, tried] : std::views::reverse(tries_)) {
    const auto& [day, shot] = which;
    const LocalTime& begun = tried.when;
    if (shot > 0 || day > now.latest_day() || !is_on_time(begun, day) || !result_of(day).finished())
      continue;
    if (!follows(later.first, later.second, begun, day)) break;
    ++days;
    later = {begun, day};
  }
  return days;
}

Day read_day(const Field& field) {
  const std::optional<Day> day = day_in(field.text());
  if (!day) field.fail("is not a date such as 2026-12-25");
  return *day;
}

DailyMark read_daily_mark(const Field& item) {
  return {item.at("score").integer(0, kMostForADailyShot), item.at("made").boolean()};
}

Json json_of(const DailyMark& mark) {
  return {{"score", mark.score}, {"made", mark.made}};
}

DailyRecord read_daily(LenientReader& file) {
  DailyRecord record;
  file.items("daily_shots", [&](const Field& item) {
    const Day day = read_day(item.at("date"));
    const std::size_t shot = item.at("shot").index(kDailyShots);
    record.add(day, shot, read_try(item));
  });
  return record;
}

void write_daily(const DailyRecord& record, Json& file) {
  Json& list = file["daily_shots"] = Json::array();
  for (const auto& [shot, attempt] : record.tries()) {
    list.push_back({{"date", date_text(shot.first)},
                    {"shot", shot.second},
                    {"footing", kFootingNames[index_of(attempt.footing)]},
                    {"time", std::chrono::floor<std::chrono::milliseconds>(
                                 attempt.when.time.time_since_epoch())
                                 .count()},
                    {"zone", attempt.when.zone.count()}});
    list.back().update(json_of(attempt.mark));
  }
}

}  // namespace crokinole
