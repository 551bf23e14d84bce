#include "tests/screens/screen_test.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;

class Views : public ScreenTest {
 protected:
  void settle() {
    run_until([&] { return !app().top().board().gliding(); });
  }
};

TEST_F(Views, TwoPeoplePlayARoundEachFromTheirOwnSeat) {
  app().settings().view = View::seat;
  start_game(opening_position(Mode::singles, 3), false);
  while (presenter().shown().standing.round == 1) {
    settle();
    const Position position = presenter().shown().position;
    EXPECT_GT(camera().pose().nearness, 0);
    EXPECT_GT(on_canvas(start_at(position.seat(), 0)).y, 700);
    const Vec2 target = position.must_hit() ? position.discs.back().at : Vec2(30, 0);
    shoot(target, position.must_hit() ? 1700 : 760);
    const Shot shot = game().tree.turn(game().cursor).intended;
    // The pointer moves in whole pixels.
    EXPECT_LT(std::abs(cross(shot.heading(), target - shot.start)), camera().length_of(1, target));
    wait_for(Kind::aiming);
  }
  EXPECT_EQ(game().tree.size(), 7);
}

TEST_F(Views, OneKeyChangesTheViewWhichIsRemembered) {
  start_game();
  EXPECT_LT(camera().pose().pitch, 1);
  keys("c");
  settle();
  EXPECT_EQ(camera().pose(), Pose{});
  restart();
  EXPECT_EQ(app().settings().view, View::top);
  app().settings().view.reset();
  resize({390, 844});
  EXPECT_EQ(camera().pose(), Pose{});
}

TEST_F(Views, NothingMovesTheCameraDuringAPull) {
  start_game();
  pull({0, 0}, 875);
  const Camera aimed_through = camera();
  wheel(-1);
  keys("q c");
  frames(10);
  EXPECT_EQ(camera(), aimed_through);
  mouse_up();
  EXPECT_NEAR(game().tree.turn(1).intended.speed(), 875, 10);
}

TEST_F(Views, TheBoardTurnsToTheShooter) {
  app().settings().view = View::top;
  app().settings().turn_board = true;
  start_game(opening_position(Mode::four), false);
  keys("space Return");
  run_until([&] { return camera().pose().turn == kPi / 2; });
  EXPECT_GT(on_canvas(start_at(Seat::west, 0)).y, 700);
  shoot({0, 0}, 875);
  EXPECT_NEAR(bearing(game().tree.turn(2).intended), 0, 0.3);
}

}  // namespace

}  // namespace crokinole
