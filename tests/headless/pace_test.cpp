#include <fmt/format.h>
#include <gtest/gtest.h>

#include "src/room/situations.hpp"
#include "tests/support/games.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;

class Pace : public testing::Test, public PresenterDriver {
 protected:
  static Seconds median_of(std::vector<Seconds> times) {
    std::ranges::sort(times);
    return times.at(times.size() / 2);
  }
};

// The times are the game's own, counted in frames.
TEST_F(Pace, APersonAimsAgainSoonAfterTheirDiscRests) {
  std::vector<Seconds> waits;
  std::vector<Seconds> turns;
  for (const Bot& level : levels().first(3)) {
    GameSetup setup = usual_setup(Mode::singles, {.hand = level.hand});
    setup.players[1] = bot_controller(level);
    setup.seed = 1;
    sit_at(Game(setup), {.instant_replays = true});
    while (!presenter().over()) {
      shoot(decide(levels().front(), situation_at(game(), game().cursor), game().cursor)
                .shot()
                .value());
      const Seconds let_go = now;
      const NodeId own = game().cursor;
      const Seconds slide =
          trace_of(game().tree.before(own).position, game().tree.turn(own)).duration;
      while (presenter().aiming() == nullptr && !presenter().over()) frame();
      turns.push_back(now - let_go);
      waits.push_back(now - let_go - slide);
    }
  }
  fmt::print("Over {} turns: {:.2f} s from rest, and {:.2f} s from the release\n", turns.size(),
             median_of(waits), median_of(turns));
  EXPECT_LT(median_of(waits), 2);
  EXPECT_LT(median_of(turns), 3);
}

TEST_F(Pace, TheBotPlacesItsDiscWhileATwentyIsCheered) {
  sit_at(Game(exact_setup()));
  shoot(north_from(0, 875));
  ASSERT_EQ(game().match().position.twenties[0], 1);
  run_to(Kind::placing);
  EXPECT_TRUE(scene_of(presenter(), settings, {}).has_banner());
  EXPECT_EQ(scene_of(presenter(), settings, {}).discs.size(), 2);
  presenter().go_to(kRoot);
  EXPECT_FALSE(scene_of(presenter(), settings, {}).has_banner());
}

TEST_F(Pace, ADiscThatIsStillFallingIsShownOnce) {
  sit_at(Game(exact_setup(position_with({{{0, -150}, 1}}))));
  shoot(north_from(0, 2000));
  ASSERT_TRUE(game().tree.turn(1).ruling.discs[0].out());
  run_to(Kind::placing);
  ASSERT_NE(presenter().playback().lingering(), nullptr);
  for (; presenter().phase() == Kind::placing; frame())
    ASSERT_EQ(scene_of(presenter(), settings, {}).discs.size(), 3);
}

TEST_F(Pace, ABotThatThinksAheadDoesNotShootUntilTheShotBeforeIsShown) {
  sit_at(Game(exact_setup()));
  shoot(north_from(0, 875));
  while (presenter().phase() == Kind::watching) {
    ASSERT_EQ(game().tree.size(), 2);
    frame();
  }
  // It has its shot ready.
  EXPECT_EQ(presenter().phase(), Kind::placing);
}

}  // namespace

}  // namespace crokinole
