#include <fmt/format.h>

#include <cstdlib>

#include "src/play/presentation.hpp"
#include "tests/support/games.hpp"
#include "tests/support/simulated_player.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

// Not a check, but the camera of scripts/screenshots: a hit and roll by mouse, and the bot's reply.
TEST_F(WindowTest, DISABLED_PicturesForTheReadme) {
  Position position =
      position_with({{{52, -128}, 1}, {{-112, 124}, 1}, {{-48, 34}, 0}, {{176, -168}, 0}});
  position.twenties = {1, 1};
  position.left = {4, 4};
  GameSetup setup = skill_setup(Release::timed, position);
  setup.players[0].hand = kPersonHand;
  setup.players[1] = bot_controller(find_bot("fox").value());
  setup.seed = 3;
  open(Game(setup));

  int taken = 0;
  const auto film = [&](int count) {
    for (; count > 0; --count) {
      frame(0.07);
      screenshot(fmt::format("frame-{:03}", taken++));
    }
  };
  move_to(on_canvas(start_at(Seat::south, 0)));
  mouse_down();
  for (int degrees = 0; degrees >= -18; degrees -= 3) {
    move_to(on_canvas(start_at(Seat::south, to_radians(degrees))));
    film(1);
  }
  mouse_up();
  const Vec2 target(44, -121);
  for (int step = 6; step >= 0; --step) {
    move_to(on_canvas(target + Vec2(-14, 6) * static_cast<double>(step)));
    film(1);
  }
  pull(target, 1900);
  // The odds take a few frames to catch up with the pull.
  film(8);
  while (std::abs(ring_in(scene()).value().open.value_or(1) - 0.4) > 0.05) film(1);
  screenshot("screenshot");
  film(3);
  while (!on_the_beat(scene())) frame(1.0 / 300);
  ASSERT_EQ(std::system("xdotool mouseup 1"), 0);
  while (game().cursor == kRoot || presenter().phase() != Phase::Kind::aiming) film(1);
  film(10);
  EXPECT_EQ(game().tree.size(), 3);
}

}  // namespace

}  // namespace crokinole
