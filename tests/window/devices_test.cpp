#include "ai/sampler.hpp"
#include "src/play/presentation.hpp"
#include "tests/support/games.hpp"
#include "tests/support/simulated_player.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

using Kind = Phase::Kind;

class Devices : public WindowTest {
 protected:
  [[nodiscard]] const Shot& first_shot() const {
    if (game().tree.size() < 2) throw std::runtime_error("no shot was taken");
    return game().tree.turn(1).intended;
  }

  SDL_Joystick* plug_in() {
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(index);
    for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
      SDL_JoystickSetVirtualAxis(pad, trigger, SDL_JOYSTICK_AXIS_MIN);
    frames();
    return pad;
  }

  void press(SDL_Joystick* pad, SDL_GameControllerButton button, int held = 1) {
    SDL_JoystickSetVirtualButton(pad, button, 1);
    frames(held);
    SDL_JoystickSetVirtualButton(pad, button, 0);
    frames(2);
  }

  void push(SDL_Joystick* pad, SDL_GameControllerAxis axis, int held) {
    const Sint16 resting = SDL_JoystickGetAxis(pad, axis);
    SDL_JoystickSetVirtualAxis(pad, axis, SDL_JOYSTICK_AXIS_MAX);
    frames(held);
    SDL_JoystickSetVirtualAxis(pad, axis, resting);
    frames(2);
  }
};

TEST_F(Devices, TheMousePlacesPointsAndPulls) {
  start_game();
  click_at(on_canvas(start_at(Seat::south, to_radians(20))));
  pull({-40, 30}, 1500);
  // Straying sideways during the pull must not move the aim.
  xdotool("mousemove_relative 6 -3 mouseup 1");
  EXPECT_NEAR(to_degrees(place_of(Seat::south, first_shot().start)), 20, 0.3);
  EXPECT_NEAR(cross(first_shot().heading(), Vec2(-40, 30) - first_shot().start), 0, 1);
  EXPECT_NEAR(first_shot().speed(), 1500, 40);
}

TEST_F(Devices, NothingFiresByAccident) {
  start_game();
  click_at(on_canvas({0, 0}));
  pull({0, 0}, 900);
  xdotool("click 3 mouseup 1");
  pull({0, 0}, 900);
  xdotool("key Escape mouseup 1");
  pull({0, 0}, 900);
  move_to(on_canvas({0, 0}));
  mouse_up();
  EXPECT_EQ(game().tree.size(), 1);
}

TEST_F(Devices, TheKeyboardStepsAndCanBeRebound) {
  start_game(position_with({{{0, -150}, 1}}));
  keys("Escape");
  click("Settings");
  click("Keys…");
  click("Shoot");
  keys("x Escape Escape Escape");
  keys("d d a Tab Left Left shift+Right Up space");
  EXPECT_EQ(game().tree.size(), 1);
  keys("x");
  const Vec2 start = start_at(Seat::south, to_radians(2));
  EXPECT_LT(glm::distance(first_shot().start, start), 1e-6);
  EXPECT_NEAR(bearing(first_shot()), to_degrees(angle_of(Vec2(0, -150) - start)) + 0.95, 1e-6);
  EXPECT_GT(first_shot().speed(), twenty_weight(kOuterLine, game().setup.material) + 30);
  restart();
  EXPECT_EQ(app().settings().keys[index_of(Action::shoot)], "X");
}

TEST_F(Devices, AGamepadPluggedInMidGameShoots) {
  start_game();
  SDL_Joystick* pad = plug_in();
  press(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 10);
  push(pad, SDL_CONTROLLER_AXIS_LEFTX, 6);
  push(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 20);
  EXPECT_THAT(prompt_of(presenter(), Device::gamepad, app().settings()),
              testing::HasSubstr("Bumpers"));
  press(pad, SDL_CONTROLLER_BUTTON_A);
  EXPECT_NEAR(to_degrees(place_of(Seat::south, first_shot().start)), 6, 1.3);
  EXPECT_NEAR(bearing(first_shot()) - to_degrees(angle_of(-first_shot().start)), -3.2, 1.1);
  EXPECT_NEAR(power_of_speed(first_shot().speed()) - power_of_speed(864), 0.15, 0.02);
}

TEST_F(Devices, KeysAndAFirmPushOfTheStickMoveTheDiscOffTheLine) {
  start_game();
  keys("w w w");
  EXPECT_NEAR(forward_of(presenter().aiming()->shot().start), kLineReach, 1e-6);
  SDL_Joystick* pad = plug_in();
  push(pad, SDL_CONTROLLER_AXIS_LEFTY, 60);
  press(pad, SDL_CONTROLLER_BUTTON_A);
  EXPECT_NEAR(forward_of(first_shot().start), -kLineReach, 1e-6);
  EXPECT_NEAR(bearing(first_shot()), 90, 1e-6);
}

TEST_F(Devices, WithAGamepadEachOnlyTheShootersWorks) {
  app().settings().gamepad_each = true;
  start_game(opening_position(Mode::singles), false);
  SDL_Joystick* first = plug_in();
  press(plug_in(), SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(game().tree.size(), 1);
  press(first, SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(game().tree.size(), 2);
}

TEST_F(Devices, ATouchTakesItsAimFromBeforeTheLift) {
  app().settings().view = View::top;
  start_game();
  const Vec2 from = on_canvas({150, 100});
  touch(Touch::press, from, 1000);
  touch(Touch::move, from + Vec2(-30, 150), 1200);
  touch(Touch::move, from + Vec2(-5, 156), 1480);
  touch(Touch::release, from + Vec2(-5, 156), 1500);
  EXPECT_NEAR(bearing(first_shot()), to_degrees(std::atan2(150, 30)), 0.01);
  EXPECT_NEAR(first_shot().speed(), speed_of_power((std::hypot(30, 150) - 12) / 280), 1);
}

TEST_F(Devices, AFlickShootsAtTheStrokesSpeedAndAMissDoesNot) {
  app().settings().view = View::top;
  open(Game(skill_setup(Release::flick)));
  for (const Millimetres beside : {40, 0}) {
    touch(Touch::press, on_canvas({beside, -360}), 1000);
    for (Uint32 step = 1; step <= 8; ++step)
      touch(Touch::move, on_canvas({beside, -360 + 12.0 * step}), 1000 + 10 * step);
    touch(Touch::release, on_canvas({beside, -260}), 1100);
    EXPECT_EQ(game().cursor == kRoot, beside > 0);
  }
  EXPECT_NEAR(bearing(first_shot()), 90, 0.01);
  EXPECT_NEAR(first_shot().speed(), 1200, 1);
}

TEST_F(Devices, AGamepadOrbitsZoomsAndChangesTheView) {
  start_game();
  SDL_Joystick* pad = plug_in();
  const Camera home = camera();
  push(pad, SDL_CONTROLLER_AXIS_RIGHTX, 10);
  press(pad, SDL_CONTROLLER_BUTTON_LEFTSTICK, 12);
  EXPECT_LT(camera().pose().turn, -0.2);
  EXPECT_GT(camera().size_of(1, {0, 0}), 1.3 * home.size_of(1, {0, 0}));
  press(pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
  run_until([&] { return camera() == home; });
  press(pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
  EXPECT_EQ(app().settings().view, View::top);
}

TEST_F(Devices, AWholeGameByGamepadAlone) {
  SDL_Joystick* pad = plug_in();
  play_whole_game([&] { press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN); },
                  [&] { press(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT); },
                  [&] { press(pad, SDL_CONTROLLER_BUTTON_A); });
}

TEST_F(Devices, EachKeepsTheirGamepadWhenTheFirstSleepsAndWakes) {
  app().settings().gamepad_each = true;
  start_game(opening_position(Mode::singles), false);
  plug_in();
  SDL_Joystick* second = plug_in();
  SDL_JoystickDetachVirtual(0);
  frames();
  press(second, SDL_CONTROLLER_BUTTON_A);
  SDL_Joystick* first = plug_in();
  press(second, SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(game().tree.size(), 1);
  press(first, SDL_CONTROLLER_BUTTON_A);
  wait_for(Kind::aiming);
  press(first, SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(game().tree.size(), 2);
  press(second, SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(game().tree.size(), 3);
}

TEST_F(Devices, AGamepadHoldsATimedShotAndLosingItCancels) {
  open(Game(skill_setup(Release::timed)));
  SDL_JoystickSetVirtualButton(plug_in(), SDL_CONTROLLER_BUTTON_A, 1);
  frames();
  EXPECT_TRUE(presenter().aiming()->holding());
  SDL_JoystickDetachVirtual(0);
  frames();
  EXPECT_EQ(game().tree.size(), 1);
  press(plug_in(), SDL_CONTROLLER_BUTTON_A, 9);
  EXPECT_EQ(game().tree.turn(1).technique.release, Release::timed);
}

TEST_F(Devices, ADialogScrollsByEachOfThemAndADragChangesNothing) {
  resize({360, 640});
  click("Settings");
  const Settings before = app().settings();
  const auto scrolls = [&](const std::function<void()>& how) {
    keys("Prior Prior Prior");
    const Units top = rect_of("Pace").y;
    how();
    return rect_of("Pace").y < top - 40;
  };
  EXPECT_TRUE(scrolls([&] { xdotool("click 5"); }));
  SDL_Joystick* pad = plug_in();
  EXPECT_TRUE(scrolls([&] { push(pad, SDL_CONTROLLER_AXIS_RIGHTY, 6); }));
  for (const char* from : {"Pace", "A gamepad each"}) {
    EXPECT_TRUE(scrolls([&] {
      const Vec2 start = rect_of(from).at(0.8, 0.5);
      touch(Touch::press, start);
      for (int step = 0; step < 30; ++step)
        touch(Touch::move, start - Vec2(1, 20 * std::min(step, 4)));
      touch(Touch::release, start - Vec2(1, 80));
    }));
  }
  EXPECT_TRUE(app().settings() == before);
  for (int step = 0; step < 40 && app().widgets().focused() != "Reduced motion"; ++step)
    keys("Down");
  EXPECT_TRUE(in_view("Reduced motion"));
}

}  // namespace

}  // namespace crokinole
