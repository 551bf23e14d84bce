#pragma once

#include <gmock/gmock.h>

#include "src/play/game_presenter.hpp"
#include "src/window/app.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

/// The real game in a real window, on its own Xvfb. Mouse and keys come through the X server from
/// xdotool; the test runs the frames, so time passes as fast as they can be drawn.
class WindowTest : public testing::Test {
 protected:
  /// Painting in software takes most of a test's time, so by default one frame in eight is painted.
  /// All are, while screenshots are being taken.
  enum class Painting { never, sometimes, always };

  void SetUp() override;
  void paint(Painting painting) { painting_ = painting; }

  /// Quits, and starts the program again on the same files.
  void restart();
  void resize(PixelSize size);
  void open(const Game& game);
  /// Straight to the board, with an exact hand for each person.
  void start_game(const Position& position = opening_position(Mode::singles),
                  bool against_bots = true);

  /// Whether anything is still moving.
  bool frame(Seconds elapsed);
  void frames(int count = 3);
  void run_until(const std::function<bool()>& done);
  void wait_for(Phase::Kind phase);
  void wait_for_screen(std::string_view name);

  void xdotool(const std::string& arguments);
  /// With no delay, SDL would take a second press of the same key for a repeat of the first.
  void keys(const std::string& names) { xdotool("key --delay 8 " + names); }
  /// In canvas units.
  void move_to(Vec2 point);
  void click_at(Vec2 point);
  /// It scrolls to the control first, by the wheel.
  void click(std::string_view label);
  void touch(std::uint32_t type, Vec2 point, std::uint32_t milliseconds = 0);
  /// Points at a place on the board, presses, pulls back for this speed and holds.
  void pull(Vec2 target, MmPerSecond speed);
  void shoot(Vec2 target, MmPerSecond speed);
  /// Exactly, as no device could.
  void line_up(const Shot& shot) const { const_cast<GamePresenter&>(presenter()).line_up(shot); }

  [[nodiscard]] bool shows(std::string_view label) const;
  [[nodiscard]] Rect rect_of(std::string_view label) const { return item(label).rect; }
  [[nodiscard]] bool in_view(std::string_view label) const;
  [[nodiscard]] std::string notices() const;
  /// All the text in the window.
  [[nodiscard]] std::string words() const;
  [[nodiscard]] App& app() const { return *app_; }
  [[nodiscard]] const GamePresenter& presenter() const;
  [[nodiscard]] const Camera& camera() const { return app().top().camera().value(); }
  [[nodiscard]] const Game& game() const { return presenter().game(); }
  [[nodiscard]] Vec2 on_canvas(Vec2 at) const { return camera().project(at); }

  /// Writes the window to CROKINOLE_SCREENSHOTS/NAME.png, if that variable names a folder.
  void screenshot(const std::string& name);

 private:
  [[nodiscard]] const Widgets::Item& item(std::string_view label) const;

  Home home_;
  std::unique_ptr<App> app_;
  Painting painting_ = Painting::sometimes;
  int frames_run_ = 0;
};

/// The shot's direction, in degrees anticlockwise from east.
inline Degrees bearing(const Shot& shot) {
  return to_degrees(angle_of(shot.velocity));
}

}  // namespace crokinole
