#include <cstdlib>

#include "ai/sampler.hpp"
#include "src/play/presentation.hpp"
#include "tests/support/games.hpp"
#include "tests/support/simulated_player.hpp"
#include "tests/window/window_test.hpp"

// Last, as its macros would break GoogleTest's headers.
#include <SDL_syswm.h>

namespace crokinole {

namespace {

class Releasing : public WindowTest {
 protected:
  /// As the X server gives it: its own event, with the time, and then the one that SDL makes of it.
  static void send_stamped(SDL_Event event, Seconds time) {
    SDL_SysWMmsg message{.subsystem = SDL_SYSWM_X11};
    message.msg.x11.event.xmotion = {.type = MotionNotify,
                                     .time = static_cast<::Time>(std::lround(1000 * time))};
    SDL_Event system{.syswm = {.type = SDL_SYSWMEVENT, .msg = &message}};
    SDL_PushEvent(&system);
    SDL_PushEvent(&event);
  }

  /// The speed of the shot that a steady stroke of 1,000 mm/s gives, or 0 for no shot.
  MmPerSecond flick(double events_a_second, Seconds pause, Seconds frame_length) {
    const auto pixel = [&](Seconds stroked) {
      return glm::ivec2(glm::round(on_canvas({0, -385 + 1000 * stroked})));
    };
    const auto button = [&](Uint32 type, glm::ivec2 at) {
      return SDL_Event{.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}};
    };
    const auto move = [](glm::ivec2 to) {
      return SDL_Event{.motion = {.type = SDL_MOUSEMOTION, .x = to.x, .y = to.y}};
    };
    now_ += 10;
    send_stamped(move(pixel(0)), now_);
    send_stamped(button(SDL_MOUSEBUTTONDOWN, pixel(0)), now_);
    Seconds framed = 0;
    Seconds stroked = 0;
    while ((stroked += 1 / events_a_second) < 0.2) {
      for (; framed + frame_length < pause + stroked; framed += frame_length) frame(frame_length);
      send_stamped(move(pixel(stroked)), now_ + pause + stroked);
    }
    send_stamped(button(SDL_MOUSEBUTTONUP, pixel(stroked)), now_ + pause + stroked);
    frames();
    return game().cursor == kRoot
               ? 0
               : game().tree.turn(game().tree.line_to(game().cursor).front()).executed.speed();
  }

  [[nodiscard]] bool holding() const { return ring_in(scene()).has_value(); }

 private:
  /// On the server's clock.
  Seconds now_ = 0;
};

TEST_F(Releasing, OneFlickIsOneShotAtAnyRateWithOrWithoutAPause) {
  resize({900, 700});
  for (const double events : {60, 125, 1000}) {
    for (const Seconds pause : {0.0, 0.3}) {
      for (const Seconds frame_length : {0.002, 0.008, 0.016, 0.025, 0.033}) {
        open(Game(skill_setup(Release::flick)));
        EXPECT_NEAR(flick(events, pause, frame_length), 1000, 25)
            << events << " events a second, a pause of " << pause << ", frames of " << frame_length;
      }
    }
  }
}

TEST_F(Releasing, TrialFlicksFindAStrength) {
  resize({900, 700});
  app().settings().release = Release::flick;
  click("Settings");
  click("Find my strength");
  for (int trial = 0; trial < 10 && app().top().name() == "trial-flicks"; ++trial) {
    flick(125, 0, 0.016);
    run_until(
        [&] { return app().top().name() != "trial-flicks" || presenter().aiming() != nullptr; });
  }
  EXPECT_NEAR(app().services().roster.current().flick_strength,
              twenty_weight(kOuterLine, material_of(kUsualBoard)) / 1000, 0.05);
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

}  // namespace

}  // namespace crokinole
