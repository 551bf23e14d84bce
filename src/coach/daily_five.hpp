#pragma once

#include <array>
#include <stop_token>

#include "ai/rivals.hpp"
#include "game/game.hpp"
#include "src/store/daily_record.hpp"

namespace crokinole {

/// What each of a day's shots asks for, in their order.
enum class DailyKind : std::uint8_t { open_twenty, takeout, hide, double_takeout, ricochet };

/// On the usual board, with the south to shoot. It is worked out in whole numbers, so it is the
/// same on every machine, and it does not come again for over a year.
Position daily_position(Day day, std::size_t shot);
/// After this many days a shot's positions come round.
std::size_t daily_cycle(std::size_t shot);
/// A game that begins with that shot, and allows no help.
GameSetup daily_setup(Day day, std::size_t shot, const Controller& person);

/// For doing what is asked.
inline constexpr Points kDailyBonus = 10;
/// A shot scores the points that it adds and those that the other side loses, and the bonus.
DailyMark daily_mark(std::size_t shot, const Position& before, const Ruling& ruling);

/// A good way to make one of the shots.
struct DailyAnswer {
  Shot shot;
  /// When it is played with no error.
  DailyMark mark;
  /// That a club player makes it.
  Probability chance = 0;
};
DailyAnswer daily_answer(Day day, std::size_t shot, const std::stop_token& stop = {});

/// What is shown beside a day's result.
struct DailyReport {
  std::array<DailyAnswer, kDailyShots> answers{};
  /// What each rival averages, when it tries to do what is asked.
  std::array<Points, kRivalCount> rivals{};

  /// The place of the rival whose score is nearest.
  [[nodiscard]] std::size_t rival_near(Points total) const;
};

struct DailyReportRequest {
  static constexpr std::string_view kName = "daily-report";
  using Result = DailyReport;
  Day day;
  [[nodiscard]] Result run(const std::stop_token& stop) const;
};

}  // namespace crokinole
