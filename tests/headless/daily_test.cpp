// Today's five shots: their positions, their scores, the streak, and their link.

#include <gmock/gmock.h>
#include <set>

#include <fstream>
#include "game/json_writer.hpp"
#include "game/position_code.hpp"
#include "src/coach/words/daily_words.hpp"
#include "src/platform/packed_text.hpp"
#include "src/store/statistics.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/games.hpp"
#include "tests/support/home.hpp"
#include "tests/support/thorough.hpp"

namespace crokinole {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

constexpr Day kNewYear = 2027y / 1 / 1;

TEST(DailyFive, NoPositionComesAgainWithinAYearAndEachIsLegal) {
  for (std::size_t shot = 0; shot < kDailyShots; ++shot) {
    std::set<std::string> codes;
    const auto cycle = static_cast<int>(daily_cycle(shot));
    for (int day = 0; day < cycle; ++day) {
      const Position position = daily_position(kNewYear + days(day), shot);
      codes.insert(position_code(position));
      EXPECT_EQ(position_from_code(position_code(position)), position);
    }
    EXPECT_GT(cycle, 366);
    EXPECT_EQ(codes.size(), cycle);
  }
}

// tests/browser/core.test.js holds WebAssembly to the same file.
TEST(DailyFive, TheDaysAreThoseThatWereReleased) {
  std::ifstream file(fixture("daily-five.jsonl"));
  int count = 0;
  for (std::string line; std::getline(file, line); ++count) {
    const Json row = Json::parse(line);
    for (std::size_t shot = 0; shot < kDailyShots; ++shot)
      EXPECT_EQ(position_code(daily_position(day_in(row["date"].get<std::string>()).value(), shot)),
                row["positions"][shot].get<std::string>());
  }
  EXPECT_GT(count, 20);
}

// The thorough sample is every position that there is.
TEST(DailyFive, EachCanBeMade) {
  for (std::size_t shot = 0; shot < kDailyShots; ++shot) {
    for (std::size_t day = 0; day < sample_size<std::size_t>(20, daily_cycle(shot)); ++day) {
      const Day date = kNewYear + days(day);
      const DailyAnswer answer = daily_answer(date, shot);
      const Vec2 at = daily_position(date, shot).discs[0].at;
      EXPECT_TRUE(answer.mark.made && answer.chance >= 0.1)
          << shot << " at " << at.x << ", " << at.y << ": " << answer.chance;
    }
  }
}

TEST(DailyFive, AShotScoresWhatItGainsAndTheBonus) {
  const auto mark = [](DailyKind kind, const Position& position, const Shot& shot) {
    return daily_mark(index_of(kind), position,
                      ruling_of(position, shot, material_of(kUsualBoard)));
  };
  const Position own = position_with({{{150, -150}, 0}});
  const Position theirs = position_with({{{0, -150}, 1}});
  EXPECT_EQ(mark(DailyKind::open_twenty, own, north_from(0, 875)), (DailyMark{30, true}));
  EXPECT_EQ(mark(DailyKind::open_twenty, own, north_from(0, 700)), (DailyMark{15, false}));
  EXPECT_EQ(mark(DailyKind::takeout, theirs, north_from(0, 2500)), (DailyMark{30, true}));
  EXPECT_EQ(mark(DailyKind::double_takeout, theirs, north_from(0, 2500)), (DailyMark{20, false}));
  EXPECT_EQ(mark(DailyKind::takeout, theirs, north_from(0, 100)), DailyMark{});
}

TEST(DailyFive, StrongerRivalsScoreMore) {
  const DailyReport report = DailyReportRequest{kNewYear}.run({});
  EXPECT_LT(report.rivals[0], report.rivals[5]);
  EXPECT_LT(report.rivals[5], report.rivals[11]);
  EXPECT_EQ(likeness_words(report.rivals[0], report), "About what Chipmunk scores");
  EXPECT_EQ(likeness_words(200, report), "More than any rival scores");
}

class DailyStreak : public testing::Test, public Home {
 protected:
  /// At that hour of the clock where the player is, counted from the start of New Year's Day.
  static LocalTime at(std::chrono::minutes clock, std::chrono::hours zone = 0h) {
    return {kNewYear + clock - zone, zone};
  }

  void shoot(int day, const LocalTime& when, std::size_t shots = kDailyShots) {
    const std::size_t first = record_.result_of(kNewYear + days(day)).marks.size();
    for (std::size_t shot = first; shot < first + shots; ++shot)
      record_.add(kNewYear + days(day), shot, {when, {10}});
  }

  DailyRecord record_;
};

TEST_F(DailyStreak, LastsUntilAWholeDayIsMissed) {
  shoot(0, at(1min));
  shoot(1, at(47h + 59min));
  EXPECT_EQ(record_.streak(at(71h + 59min)), 2);
  EXPECT_EQ(record_.streak(at(72h)), 0);
  shoot(3, at(72h));
  EXPECT_EQ(record_.streak(at(73h)), 1);
  // A friend's link to the missed day.
  shoot(2, at(80h), 1);
  EXPECT_EQ(record_.day_to_play(at(80h + 1min)), kNewYear + days(3));
  shoot(2, at(80h + 2min), 4);
  EXPECT_EQ(record_.streak(at(81h)), 1);
  // The page was opened at 23:59.
  shoot(4, at(120h + 1min));
  EXPECT_EQ(record_.streak(at(121h)), 2);
}

TEST_F(DailyStreak, GoesOnThroughMidnightInTheMiddleOfTheShots) {
  shoot(0, at(12h));
  shoot(1, at(47h + 58min), 3);
  EXPECT_EQ(record_.day_to_play(at(48h + 5min)), kNewYear + days(1));
  EXPECT_EQ(record_.streak(at(48h + 5min)), 1);
  EXPECT_EQ(record_.day_to_play(at(56h)), kNewYear + days(2));
  shoot(1, at(48h + 6min), 2);
  EXPECT_EQ(record_.day_to_play(at(48h + 7min)), kNewYear + days(2));
  EXPECT_EQ(record_.streak(at(48h + 7min)), 2);
}

TEST_F(DailyStreak, SurvivesTheDateLineBothWays) {
  shoot(0, at(10h, -8h));
  // From Los Angeles to Sydney, the 2nd never comes.
  EXPECT_EQ(record_.streak(at(56h, 11h)), 1);
  shoot(2, at(56h, 11h));
  // On the way back it is the 2nd at last, and then the 3rd again.
  EXPECT_EQ(record_.streak(at(47h, -8h)), 2);
  EXPECT_TRUE(record_.result_of(record_.day_to_play(at(50h, -8h))).finished());
  shoot(3, at(80h, -8h));
  EXPECT_EQ(record_.streak(at(81h, -8h)), 3);
}

TEST_F(DailyStreak, TheFirstTryStandsInAFileAndInAMerge) {
  const auto store = [&](const LocalTime& when, Points score) {
    update_statistics(*storage, notices, [&](Statistics& stored) {
      stored.daily.add(kNewYear, 0, {when, {score}, Footing::gentle});
    });
  };
  store(at(9h, 2h), 5);
  store(at(10h, 2h), 30);
  Statistics here = load_statistics(*open(), notices);
  EXPECT_EQ(here.daily.result_of(kNewYear), (DailyResult{kNewYear, {{5}}, Footing::gentle}));
  shoot(0, at(11h));
  merge_statistics({.daily = record_}, here);
  EXPECT_EQ(here.daily.result_of(kNewYear).total(), 45);
  EXPECT_THAT(notices, testing::IsEmpty());
}

TEST(DailyFive, ItsLinkHoldsTheScoreAndABadOneSaysWhatIsWrong) {
  const DailyResult result{
      kNewYear, {{30, true}, {35, true}, {10}, {0}, {45, true}}, Footing::dice};
  const DailyChallenge challenge{result, "<b>{name}%s\u202e"};
  const std::string lines = daily_share_words(result, 7, std::nullopt);
  EXPECT_EQ(
      lines,
      "Crokinole · Five shots · 1 January\n🟢🟢🟡⚫🟢 120 points, no timing\n7 days in a row");
  EXPECT_EQ(read_shared(lines + "\n" + link_to("https://example.org/", challenge)),
            Shared(challenge));
  EXPECT_THAT(challenge_words(challenge),
              testing::MatchesRegex("<b>.name.%s.* scored 120, no timing"));
  EXPECT_THAT(challenge_words(challenge), testing::Not(testing::HasSubstr("\u202e")));

  const std::string link = link_to("", challenge);
  const std::string sound = inflate_base64(link.substr(link.find('=') + 1), 1000);
  for (const auto& [from, to, cause] : std::to_array<std::array<const char*, 3>>(
           {{"2027-01-01", "2027-02-30", "date: is not a date"},
            {"2027-01-01", "-999-01-01", "date: is not a date"},
            {"45", "4500", "shots[4].score"},
            {"dice", "luck", "footing"}}))
    EXPECT_THAT(
        error_of([&] { read_shared("#five=" + deflate_base64(replaced(sound, from, to))); }),
        testing::HasSubstr(std::string("score is damaged: ") + cause));
  EXPECT_THAT(error_of([&] { table_in(challenge); }), testing::HasSubstr("no position"));
}

}  // namespace
}  // namespace crokinole
