#include <fmt/format.h>
#include <gmock/gmock.h>

#include "src/coach/daily_five.hpp"
#include "src/coach/shared.hpp"
#include "tests/screens/screen_test.hpp"

namespace crokinole {
namespace {

class DailyShots : public ScreenTest {
 protected:
  [[nodiscard]] DailyResult stored(Day day) const {
    return app().services().records.statistics().daily.result_of(day);
  }
  [[nodiscard]] Position on_the_board() const { return game().tree.match(kRoot).position; }

  const Day today_ = local_time().day();
};

TEST_F(DailyShots, AreEachTakenOnceThoughThePlayerQuitsAsOneRolls) {
  click("Today's five shots");
  EXPECT_EQ(on_the_board(), daily_position(today_, 0));
  EXPECT_FALSE(game().help().coaching);
  keys("space");
  EXPECT_EQ(presenter().phase(), Phase::Kind::watching);
  restart();
  click("Today's five shots");
  EXPECT_EQ(on_the_board(), daily_position(today_, 1));
  keys("z r h");
  EXPECT_FALSE(presenter().controls().hints().wanted());
  EXPECT_EQ(stored(today_).marks.size(), 1);
}

TEST_F(DailyShots, AFriendsLinkPlaysTheirDayAgainstTheirScore) {
  const Day day = today_ - std::chrono::days(3);
  app().settings().release = Release::dice;
  app().settings().hand = {};
  app().follow_link(
      link_to("", DailyChallenge{{day, std::vector(kDailyShots, DailyMark{10})}, "Ann"}));
  wait_for_screen("daily");
  Points total = 0;
  for (std::size_t shot = 0; shot < kDailyShots; ++shot) {
    wait_for(Phase::Kind::aiming);
    EXPECT_THAT(words(), testing::HasSubstr("Ann scored 50"));
    const DailyAnswer answer = daily_answer(day, shot);
    total += answer.mark.score;
    line_up(answer.shot);
    keys("space");
    const char* next = shot + 1 < kDailyShots ? "Next" : "Your score";
    run_until([&] { return shows(next); });
    click(next);
  }
  run_until([&] { return shows("Best shots"); });
  EXPECT_EQ(stored(day).total(), total);
  EXPECT_THAT(words(), testing::HasSubstr(fmt::format("{} ahead", total - 50)));
  click("Done");
  EXPECT_THAT(words(), testing::HasSubstr("New")) << "today's are still to be played";
}

TEST_F(DailyShots, ALinkToADayThatHasNotComeIsRefused) {
  app().follow_link(link_to(
      "", DailyChallenge{{today_ + std::chrono::days(3), std::vector(kDailyShots, DailyMark{})}}));
  wait_for_screen("question");
  EXPECT_THAT(words(), testing::HasSubstr("still to come"));
}

}  // namespace
}  // namespace crokinole
