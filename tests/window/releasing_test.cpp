#include <fmt/format.h>

#include <cstdlib>
#include <thread>

#include "ai/sampler.hpp"
#include "src/platform/stopwatch.hpp"
#include "src/store/ladder.hpp"
#include "tests/support/games.hpp"
#include "tests/support/simulated_player.hpp"
#include "tests/window/window_test.hpp"

// Last, as its macros would break GoogleTest's headers.
#include <X11/extensions/XTest.h>

namespace crokinole {

namespace {

/// Sends one stroke through the X server from another thread, as a mouse of that rate would. Each
/// place is worked out from the clock, so a late event is still a true one. Returns the longest
/// that the server took to stamp one, which makes it untrue.
Seconds send_stroke(Vec2 from, double pixels_a_second, double events_a_second, Seconds pause) {
  const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
  const auto sleep = [](Seconds time) {
    std::this_thread::sleep_for(std::chrono::duration<Seconds>(time));
  };
  const auto move = [&](double up) {
    XTestFakeMotionEvent(display.get(), 0, static_cast<int>(from.x),
                         static_cast<int>(std::lround(from.y - up)), 0);
    XSync(display.get(), False);
  };
  move(0);
  XTestFakeButtonEvent(display.get(), 1, True, 0);
  XSync(display.get(), False);
  sleep(pause);
  Seconds held_back = 0;
  for (const Stopwatch clock; clock.elapsed() < 0.2;) {
    sleep(1 / events_a_second);
    const Seconds now = clock.elapsed();
    move(pixels_a_second * now);
    held_back = std::max(held_back, clock.elapsed() - now);
  }
  XTestFakeButtonEvent(display.get(), 1, False, 0);
  return held_back;
}

class Releasing : public WindowTest {
 protected:
  /// The speed of the shot that a steady stroke of 1,000 mm/s gives.
  MmPerSecond flick(double events_a_second, Seconds pause, Seconds frame_length) {
    std::future<Seconds> sent =
        std::async(std::launch::async, send_stroke, on_canvas({0, -385}),
                   1000 * camera().board_size() / (2 * kBoardRadius), events_a_second, pause);
    while (sent.wait_for(std::chrono::duration<Seconds>(frame_length)) != std::future_status::ready)
      frame(frame_length);
    held_back_ = sent.get();
    frames();
    return game().cursor == kRoot
               ? 0
               : game().tree.turn(game().tree.line_to(game().cursor).front()).executed.speed();
  }

  [[nodiscard]] bool holding() const { return gauge_in(presenter().scene({})).has_value(); }

  /// Of the last flick.
  Seconds held_back_ = 0;
};

// A busy machine can hold an event back between its place and its stamp. A stroke that was spoilt
// so is sent again, and the median is taken.
TEST_F(Releasing, OneFlickIsOneShotAtAnyRateWithOrWithoutAPause) {
  resize({900, 700});
  for (const double events : {60, 125, 1000}) {
    for (const Seconds pause : {0.0, 0.3}) {
      std::vector<MmPerSecond> speeds;
      for (const Seconds frame_length : {0.002, 0.008, 0.016, 0.025, 0.033}) {
        MmPerSecond speed = 0;
        int tries = 0;
        do {
          open(Game(skill_setup(Release::flick)));
          speed = flick(events, pause, frame_length);
        } while (++tries < 4 && held_back_ > 0.002 && std::abs(speed - 1000) > 25);
        speeds.push_back(speed);
      }
      std::ranges::sort(speeds);
      fmt::print("{} events a second, {} s pause: {:.0f} to {:.0f} mm/s\n", events, pause,
                 speeds.front(), speeds.back());
      EXPECT_NEAR(speeds[2], 1000, 25) << events << " " << pause;
    }
  }
}

TEST_F(Releasing, TrialFlicksFindAStrength) {
  resize({900, 700});
  app().settings().release = Release::flick;
  click("Settings");
  click("Find my strength");
  for (int trial = 0; trial < 10 && app().top().name() == "trial flicks"; ++trial) {
    flick(125, 0, 0.016);
    run_until(
        [&] { return app().top().name() != "trial flicks" || presenter().aiming() != nullptr; });
  }
  EXPECT_NEAR(app().services().roster.current().flick_strength,
              twenty_weight(kOuterLine, {}) / 1000, 0.05);
}

TEST_F(Releasing, AKeyThatWasDownAsTheFocusCameShootsNothing) {
  open(Game(skill_setup(Release::timed)));
  const SDL_Keysym space{SDL_SCANCODE_SPACE, SDLK_SPACE};
  std::array<SDL_Event, 4> events{
      {{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}},
       {.key = {.type = SDL_KEYDOWN, .timestamp = 1000, .keysym = space}},
       {.key = {.type = SDL_KEYDOWN, .timestamp = 1040, .repeat = 1, .keysym = space}},
       {.key = {.type = SDL_KEYUP, .timestamp = 1060, .keysym = space}}}};
  SDL_PeepEvents(events.data(), events.size(), SDL_ADDEVENT, 0, 0);
  frames();
  EXPECT_FALSE(holding());
  EXPECT_EQ(game().tree.size(), 1);
}

TEST_F(Releasing, AContinuedGameKeepsItsOwnNamesAndWaysToShoot) {
  open(Game(skill_setup(Release::timed)));
  xdotool("key space");
  click("Menu");
  click("Leave for the title screen");
  app().services().roster.change(kFirstProfile, [](Profile& profile) {
    profile.name = "Ann";
    profile.release = Release::flick;
  });
  click("Continue");
  EXPECT_EQ(game().setup.players[0].name, "You");
  EXPECT_EQ(game().setup.players[0].technique.release, Release::timed);
}

TEST_F(Releasing, SpaceIsHeldAndAMenuOrALossOfFocusCancels) {
  open(Game(skill_setup(Release::timed)));
  xdotool("keydown space");
  EXPECT_TRUE(holding());
  xdotool("key Escape keyup space");
  EXPECT_EQ(app().top().name(), "game");
  xdotool("keydown space");
  click("Menu");
  xdotool("keyup space key Escape");

  xdotool("keydown space");
  ASSERT_TRUE(holding());
  // In the order that SDL gives them.
  std::array<SDL_Event, 2> loss{
      {{.key = {.type = SDL_KEYUP, .keysym = {SDL_SCANCODE_SPACE, SDLK_SPACE}}},
       {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}}}};
  SDL_PeepEvents(loss.data(), loss.size(), SDL_ADDEVENT, 0, 0);
  frames();
  xdotool("keyup space");
  EXPECT_EQ(game().tree.size(), 1);

  xdotool("keydown space");
  xdotool("keydown shift keyup space keyup shift");
  EXPECT_EQ(game().tree.turn(1).technique.release, Release::timed);
}

TEST_F(Releasing, AHintIsPlayedByHoldingItsButton) {
  open(Game(skill_setup(Release::timed, position_with({{{110, -120}, 1}}))));
  click("Hint");
  run_until([&] { return shows("Hold to shoot"); });
  const Shot hinted = presenter().hints().shot().value();
  for (const bool slides_off : {true, false}) {
    move_to(rect_of("Hold to shoot").centre());
    xdotool("mousedown 1");
    EXPECT_TRUE(holding());
    for (int step = 0; step < 3; ++step) frame(0.1);
    if (slides_off) move_to({700, 4});
    xdotool("mouseup 1");
    EXPECT_EQ(game().cursor == kRoot, slides_off);
  }
  EXPECT_EQ(game().tree.turn(1).intended, hinted);
}

TEST_F(Releasing, ATapOnAHintsButtonCostsNoDisc) {
  resize({360, 640});
  open(Game(skill_setup(Release::timed, position_with({{{110, -120}, 1}}))));
  click("Hint");
  run_until([&] { return shows("Hold to shoot"); });
  const Vec2 button = rect_of("Hold to shoot").centre();
  touch(SDL_FINGERDOWN, button);
  EXPECT_TRUE(holding());
  touch(SDL_FINGERUP, button);
  EXPECT_FALSE(holding());
  EXPECT_EQ(game().cursor, kRoot);
  EXPECT_EQ(presenter().aiming()->shot(), presenter().hints().shot());
}

TEST_F(Releasing, ADrillsAnswerIsPlayedByHoldingItsButton) {
  for (const char* label : {"Practice", "Drills", "A near takeout", "Show me", "Show the answer"})
    click(label);
  run_until([&] { return shows("Hold to shoot"); });
  EXPECT_THAT(words(), testing::Not(testing::HasSubstr("Win")));
  const Shot shown = presenter().aiming()->shot();
  move_to(rect_of("Hold to shoot").centre());
  xdotool("mousedown 1");
  EXPECT_TRUE(holding());
  for (int step = 0; step < 3; ++step) frame(0.1);
  xdotool("mouseup 1");
  EXPECT_EQ(game().tree.turn(1).intended, shown);
  wait_for(Phase::Kind::resting);
  EXPECT_EQ(presenter().shooter(), std::nullopt);
}

TEST_F(Releasing, FourPeopleSitDownInThreeClicksAndAreRemembered) {
  for (const char* label : {"New game", "4 people", "Start"}) click(label);
  EXPECT_TRUE(std::ranges::all_of(game().setup.players, &Controller::is_person));
  restart();
  click("New game");
  click("Start");
  EXPECT_EQ(game().setup.format.mode, Mode::doubles);
  EXPECT_TRUE(game().setup.players[3].is_person());
}

TEST_F(Releasing, OneWhoKeepsMissingIsOfferedAGentlerSwayAndANewWayAppliesAtOnce) {
  app().services().roster.change(kFirstProfile, [](Profile& profile) {
    profile.timed_misses.assign(12, {0.5, 0.5});
  });
  open(Game(skill_setup(Release::timed)));
  keys("Escape");
  click("Try a gentler sway");
  EXPECT_EQ(footing_in(game(), 0), Footing::gentle);
  keys("Escape");
  click("Settings");
  click_at(rect_of("Way to shoot").at(0.95, 0.5));
  keys("Escape Escape");
  EXPECT_EQ(game().setup.players[0].technique.release, Release::flick);
}

TEST_F(Releasing, TheLessonCanBeFinishedWithARealHandAndLeadsIntoAGame) {
  const auto shoot_cleanly = [&](Vec2 target, MmPerSecond speed) {
    pull(target, speed);
    while (glm::length(gauge_in(presenter().scene({})).value().error) > 0.04) frame(1.0 / 240);
    ASSERT_EQ(std::system("xdotool mouseup 1"), 0);
    while (presenter().aiming() != nullptr) frame(0);
    run_until([&] { return shows("Try again"); });
  };
  paint(Painting::never);
  click("Take the lesson");
  click_at(on_canvas(start_at(Seat::south, to_radians(24))));
  click("Next");
  shoot_cleanly({0, 0}, 875);
  for (const auto& [target, speed] :
       {std::pair(Vec2(0, 0), 875), {{-85, -165}, 1000}, {{135, -75}, 1800}, {{22, 55}, 1800}}) {
    click("Next");
    run_until([&] { return shows("Show me"); });
    keys("space");
    run_until([&] { return shows("Try again"); });
    if (!shows("Show me")) continue;
    click("Try again");
    shoot_cleanly(target, speed);
    EXPECT_FALSE(shows("Show me")) << target.x;
  }
  click("Play a game");
  EXPECT_EQ(game().setup.players[1].bot, "novice");
  EXPECT_GE(app().services().roster.current().timed_misses.size(), 5);
  restart();
  EXPECT_FALSE(shows("Take the lesson"));
}

}  // namespace

}  // namespace crokinole
