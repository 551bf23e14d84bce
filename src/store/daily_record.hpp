#pragma once

#include <map>
#include <utility>
#include <vector>

#include "game/json_fwd.hpp"
#include "game/technique.hpp"
#include "rules/scoring.hpp"
#include "src/platform/calendar.hpp"

namespace crokinole {

inline constexpr std::size_t kDailyShots = 5;
/// No shot of any day can score more.
inline constexpr Points kMostForADailyShot = 70;

/// How one of a day's shots went.
struct DailyMark {
  Points score = 0;
  /// It did what was asked.
  bool made = false;
  auto operator<=>(const DailyMark&) const = default;
};

/// One person's shots of one day, as far as they have come.
struct DailyResult {
  Day day;
  std::vector<DailyMark> marks;
  /// The easiest that any of them had.
  Footing footing = Footing::skill;

  [[nodiscard]] bool finished() const { return marks.size() == kDailyShots; }
  [[nodiscard]] Points total() const;
  bool operator==(const DailyResult&) const = default;
};

/// A person's daily shots, which are a part of their statistics.
class DailyRecord {
 public:
  struct Try {
    LocalTime when;
    DailyMark mark;
    Footing footing = Footing::skill;
    auto operator<=>(const Try&) const = default;
  };

  /// Of two tries at one shot, the earlier stands.
  void add(Day day, std::size_t shot, const Try& attempt);
  void merge(const DailyRecord& other);

  [[nodiscard]] DailyResult result_of(Day day) const;
  /// Today, unless midnight has just passed in the middle of yesterday's shots.
  [[nodiscard]] Day day_to_play(const LocalTime& now) const;
  /// How many days in a row were begun on their date, and finished. Today's may be still to come.
  [[nodiscard]] int streak(const LocalTime& now) const;

  using Tries = std::map<std::pair<Day, std::size_t>, Try>;
  [[nodiscard]] const Tries& tries() const { return tries_; }
  bool operator==(const DailyRecord&) const = default;

 private:
  Tries tries_;
};

class Field;
class LenientReader;

/// A date such as 2026-12-25. Throws InputError.
Day read_day(const Field& field);
/// The members `score` and `made`. Throws InputError.
DailyMark read_daily_mark(const Field& item);
Json json_of(const DailyMark& mark);

/// From a statistics file.
DailyRecord read_daily(LenientReader& file);
/// Adds the record's member to such a file.
void write_daily(const DailyRecord& record, Json& file);

}  // namespace crokinole
