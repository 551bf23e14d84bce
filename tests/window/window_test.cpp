#include "tests/window/window_test.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "src/platform/child_process.hpp"
#include "src/platform/stopwatch.hpp"
#include "src/screens/screens.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

namespace {

void start_display() {
  static ChildProcess server(
      "exec setpriv --pdeathsig TERM Xvfb -displayfd 1 -screen 0 3840x2160x24 -noreset -nolisten "
      "tcp 2>/dev/null");
  static const std::string kDisplay = ":" + server.ask("", 60);
  SDL_setenv("DISPLAY", kDisplay.c_str(), 1);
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
  SDL_setenv("XDG_DATA_HOME", home_.scratch.path().c_str(), 1);
  // For what is exported and imported. Compiled shaders stay where every test finds them.
  if (const char* real_home = SDL_getenv("HOME"))
    SDL_setenv("XDG_CACHE_HOME", (Path(real_home) / ".cache").c_str(), 0);
  SDL_setenv("HOME", home_.scratch.path().c_str(), 1);
  restart();
}

void WindowTest::restart() {
  app_.reset();
  app_ = std::make_unique<App>(home_.open());
  frames();
  move_to({4, 4});
}

void WindowTest::resize(PixelSize size) {
  SDL_SetWindowPosition(SDL_GL_GetCurrentWindow(), 0, 0);
  app().window().resize(size);
  run_until([&] { return app().canvas().pixels() == size; });
  move_to({2, 2});
}

void WindowTest::open(const Game& game) {
  app().open(game_screen(app().services(), game));
  frames();
}

void WindowTest::start_game(const Position& position, bool against_bots) {
  GameSetup setup = exact_setup(position);
  if (!against_bots) setup.players.fill({});
  name_players(setup);
  open(Game(setup));
}

bool WindowTest::frame(Seconds elapsed) {
  const bool due = ++frames_run_ % 8 == 0;
  app().set_painting(std::getenv("CROKINOLE_SCREENSHOTS") != nullptr ||
                     painting_ == Painting::always || (painting_ == Painting::sometimes && due));
  return app().frame(elapsed);
}

void WindowTest::frames(int count) {
  // Input is read one press at a time, so the frames go on until none is waiting.
  while (count-- > 0 || SDL_HasEvents(SDL_KEYDOWN, SDL_MULTIGESTURE) == SDL_TRUE) frame(1.0 / 60);
}

void WindowTest::run_until(const std::function<bool()>& done) {
  const Stopwatch clock;
  while (!done()) {
    if (clock.elapsed() > 120)
      throw std::runtime_error("stuck on the screen: " + std::string(app().top().name()));
    frame(0.25);
  }
  frames(2);
}

void WindowTest::wait_for(Phase::Kind phase) {
  run_until([&] { return presenter().phase() == phase; });
}
void WindowTest::wait_for_screen(std::string_view name) {
  run_until([&] { return app().top().name() == name; });
}

void WindowTest::xdotool(const std::string& arguments) {
  ASSERT_EQ(std::system(("xdotool " + arguments).c_str()), 0);
  frames(1);
  frames(2);
}

void WindowTest::move_to(Vec2 point) {
  const Vec2 pixel = window_corner() + point * app().canvas().scale();
  xdotool(fmt::format("mousemove {:.0f} {:.0f} mousemove_relative 1 0", pixel.x - 1, pixel.y));
}

void WindowTest::click_at(Vec2 point) {
  move_to(point);
  xdotool("mousedown 1");
  xdotool("mouseup 1");
}

void WindowTest::touch(std::uint32_t type, Vec2 point, std::uint32_t milliseconds) {
  const Rect bounds = app().canvas().bounds();
  SDL_Event event{.tfinger = {.type = type,
                              .timestamp = milliseconds,
                              .touchId = 7,
                              .x = static_cast<float>(point.x / bounds.w),
                              .y = static_cast<float>(point.y / bounds.h)}};
  SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
  frames(1);
}

bool WindowTest::in_view(std::string_view label) const {
  // A pane's clip reaches a little beyond it.
  return item(label).clip.inset(0, 6).holds(item(label).rect.centre());
}

void WindowTest::click(std::string_view label) {
  for (int turn = 0; turn < 20 && !in_view(label); ++turn) {
    const Units way = item(label).rect.centre().y - item(label).clip.centre().y;
    move_to(item(label).clip.centre());
    xdotool(fmt::format("click --delay 1 --repeat {} {}",
                        std::max(1, static_cast<int>(std::abs(way) / 52)), way > 0 ? 5 : 4));
  }
  ASSERT_TRUE(in_view(label)) << label;
  click_at(rect_of(label).centre());
}

void WindowTest::pull(Vec2 target, MmPerSecond speed) {
  move_to(on_canvas(target));
  xdotool("mousedown 1");
  const Shot aim = presenter().aiming()->shot();
  move_to(on_canvas(target) - glm::normalize(camera().step_seen(aim.start, aim.heading())) *
                                  (12 + full_pull(camera()) * power_of_speed(speed)));
}

void WindowTest::shoot(Vec2 target, MmPerSecond speed) {
  pull(target, speed);
  xdotool("mouseup 1");
}

bool WindowTest::shows(std::string_view label) const {
  return std::ranges::any_of(app().widgets().drawn(), [&](const Widgets::Item& each) {
    return each.enabled && each.label == label;
  });
}

const Widgets::Item& WindowTest::item(std::string_view label) const {
  if (!shows(label))
    throw std::runtime_error(
        fmt::format("there is no \"{}\" on the screen: {}", label, app().top().name()));
  return *std::ranges::find(app().widgets().drawn(), label, &Widgets::Item::label);
}

std::string WindowTest::words() const {
  std::string all;
  for (const WrittenText& text : app().canvas().written()) all += text.text + " ";
  return all;
}

std::string WindowTest::notices() const {
  std::string text;
  for (const auto& notice : app().notices().showing()) text += notice.text + "\n";
  return text;
}

const GamePresenter& WindowTest::presenter() const {
  if (app().top().presenter() == nullptr)
    throw std::runtime_error("there is no board on the screen: " + std::string(app().top().name()));
  return *app().top().presenter();
}

void WindowTest::screenshot(const std::string& name) {
  const char* folder = std::getenv("CROKINOLE_SCREENSHOTS");
  if (folder == nullptr) return;
  const Vec2 corner = window_corner();
  const PixelSize size = app().window().size();
  const std::string command =
      fmt::format("import -window root -crop {}x{}+{}+{} +repage -quality 11 {}", size.width,
                  size.height, corner.x, corner.y, quoted_path(Path(folder) / (name + ".png")));
  ASSERT_EQ(std::system(command.c_str()), 0);
}

}  // namespace crokinole
