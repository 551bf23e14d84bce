#pragma once

#include <gmock/gmock.h>

#include "src/play/presentation.hpp"
#include "src/screens/screen_host.hpp"
#include "src/screens/screens.hpp"
#include "tests/support/presenter_driver.hpp"

namespace crokinole {

/// Uses the game as a player does. ScreenTest gives it no window, and WindowTest a real one.
class AppDriver : public testing::Test {
 protected:
  using Touch = PointerEvent::Kind;

  /// Quits, and starts the program again on the same files.
  virtual void restart() = 0;
  virtual void resize(PixelSize size) = 0;
  /// Whether anything is still moving.
  virtual bool frame(Seconds elapsed) = 0;
  virtual void frames(int count = 3);
  virtual void run_until(const std::function<bool()>& done);
  [[nodiscard]] virtual ScreenHost& app() const = 0;

  /// By X's names, such as "Escape ctrl+s comma".
  virtual void keys(const std::string& names) = 0;
  /// In canvas units.
  virtual void move_to(Vec2 point) = 0;
  virtual void mouse_down() = 0;
  virtual void mouse_up() = 0;
  virtual void right_click() = 0;
  /// Notches down the page.
  virtual void wheel(int notches) = 0;
  virtual void touch(PointerEvent::Kind kind, Vec2 point, std::uint32_t milliseconds) = 0;
  void touch(Touch kind, Vec2 point) { touch(kind, point, 0); }
  /// Only a window has any pixels.
  virtual void screenshot(const std::string& /*name*/) {}

  void open(const Game& game);
  /// Straight to the board, with an exact hand for each person.
  void start_game(const Position& position = opening_position(Mode::singles),
                  bool against_bots = true);
  void wait_for(Phase::Kind phase);
  void wait_for_screen(std::string_view name);
  void click_at(Vec2 point);
  /// By its id. It scrolls to the control first, by the wheel.
  void click(std::string_view id);
  /// Points at a place on the board, presses, pulls back for this speed and holds.
  void pull(Vec2 target, MmPerSecond speed);
  void shoot(Vec2 target, MmPerSecond speed);
  /// Exactly, as no device could.
  void line_up(const Shot& shot) const {
    const_cast<GamePresenter&>(presenter()).controls().line_up(shot);
  }
  /// Sets up a short game from the title screen and plays it to its end, by these steps alone.
  void play_whole_game(const Callback& down, const Callback& left, const Callback& accept);
  /// One of a random run of keys, clicks, drags and pauses.
  void do_anything(Random& random);

  /// Whether the page has that control, and it is enabled.
  [[nodiscard]] bool shows(std::string_view id) const;
  [[nodiscard]] Rect rect_of(std::string_view id) const { return placed(id).rect; }
  [[nodiscard]] bool in_view(std::string_view id) const;
  [[nodiscard]] std::string notices() const;
  /// All the text in the window.
  [[nodiscard]] std::string words() const;
  [[nodiscard]] const GamePresenter& presenter() const;
  [[nodiscard]] const Camera& camera() const { return app().top().camera().value(); }
  [[nodiscard]] const Game& game() const { return presenter().game(); }
  [[nodiscard]] Vec2 on_canvas(Vec2 at) const { return camera().project(at); }
  [[nodiscard]] BoardScene scene() const { return scene_of(presenter(), {}); }

  Home home;

 private:
  [[nodiscard]] const Widgets::Placed& placed(std::string_view id) const;

  std::optional<Vec2> last_click_;
  std::string last_clicked_;
};

/// The shot's direction, in degrees anticlockwise from east.
inline Degrees bearing(const Shot& shot) {
  return to_degrees(angle_of(shot.velocity));
}

}  // namespace crokinole
