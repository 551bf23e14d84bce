#include "tests/window/window_test.hpp"

#include <fmt/format.h>
#include <cstdlib>

#include "src/platform/child_process.hpp"

namespace crokinole {

namespace {

void start_display() {
  static ChildProcess server(
      fmt::format("exec setpriv --pdeathsig TERM Xvfb -displayfd 1 -screen 0 {}x24 -noreset "
                  "-nolisten tcp 2>/dev/null",
                  std::getenv("CROKINOLE_SCREENSHOTS") != nullptr ? "3840x2160" : "1920x1080"));
  static const std::string kDisplay = ":" + server.ask("", 60);
  SDL_setenv("DISPLAY", kDisplay.c_str(), 1);
  for (const char* name : {"LANG", "LANGUAGE"}) SDL_setenv(name, "C", 1);
  SDL_setenv("SDL_VIDEODRIVER", "x11", 1);
  SDL_setenv("CROKINOLE_HOST", "127.0.0.1", 1);
  SDL_setenv("SDL_AUDIODRIVER", "none-at-all", 1);
  SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
}

Vec2 window_corner() {
  glm::ivec2 corner(0, 0);
  SDL_GetWindowPosition(SDL_GL_GetCurrentWindow(), &corner.x, &corner.y);
  return corner;
}

}  // namespace

void WindowTest::SetUp() {
  start_display();
  // For what the desktop keeps outside the player's storage, such as a hosted room.
  SDL_setenv("XDG_DATA_HOME", home.scratch.path().c_str(), 1);
  // For what is exported and imported. Compiled shaders stay where every test finds them.
  if (const char* real_home = SDL_getenv("HOME"))
    SDL_setenv("XDG_CACHE_HOME", (Path(real_home) / ".cache").c_str(), 0);
  SDL_setenv("HOME", home.scratch.path().c_str(), 1);
  restart();
}

void WindowTest::restart() {
  app_.reset();
  app_ = std::make_unique<App>(home.open());
  frames();
  move_to({4, 4});
}

void WindowTest::resize(PixelSize size) {
  SDL_SetWindowPosition(SDL_GL_GetCurrentWindow(), 0, 0);
  app_->window().resize(size);
  run_until([&] { return app().canvas().pixels() == size; });
  move_to({2, 2});
}

bool WindowTest::frame(Seconds elapsed) {
  const bool due = ++frames_run_ % 8 == 0;
  app_->graphics().set_painting(std::getenv("CROKINOLE_SCREENSHOTS") != nullptr ||
                                painting_ == Painting::always ||
                                (painting_ == Painting::sometimes && due));
  return app_->frame(elapsed);
}

void WindowTest::frames(int count) {
  // Input is read one press at a time, so the frames go on until none is waiting.
  while (count-- > 0 || SDL_HasEvents(SDL_KEYDOWN, SDL_MULTIGESTURE) == SDL_TRUE) frame(1.0 / 60);
}

void WindowTest::xdotool(const std::string& arguments) {
  ASSERT_EQ(std::system(("xdotool " + arguments).c_str()), 0);
  frames(1);
  frames(2);
}

void WindowTest::move_to(Vec2 point) {
  const Vec2 pixel = window_corner() + point * app().canvas().scale();
  xdotool(fmt::format("mousemove -- {:.0f} {:.0f} mousemove_relative 1 0", pixel.x - 1, pixel.y));
}

void WindowTest::wheel(int notches) {
  xdotool(fmt::format("click --delay 1 --repeat {} {}", std::abs(notches), notches > 0 ? 5 : 4));
}

void WindowTest::touch(PointerEvent::Kind kind, Vec2 point, std::uint32_t milliseconds) {
  const std::uint32_t type =
      std::array{SDL_FINGERMOTION, SDL_FINGERDOWN, SDL_FINGERUP}.at(index_of(kind));
  const Rect bounds = app().canvas().bounds();
  SDL_Event event{.tfinger = {.type = type,
                              .timestamp = milliseconds,
                              .touchId = 7,
                              .x = static_cast<float>(point.x / bounds.w),
                              .y = static_cast<float>(point.y / bounds.h)}};
  SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
  frames(1);
}

void WindowTest::screenshot(const std::string& name) {
  const char* folder = std::getenv("CROKINOLE_SCREENSHOTS");
  if (folder == nullptr) return;
  const Vec2 corner = window_corner();
  const PixelSize size = app_->window().size();
  const std::string command =
      fmt::format("import -window root -crop {}x{}+{}+{} +repage -quality 11 {}", size.width,
                  size.height, corner.x, corner.y, quoted_path(Path(folder) / (name + ".png")));
  ASSERT_EQ(std::system(command.c_str()), 0);
}

}  // namespace crokinole
