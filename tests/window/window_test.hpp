#pragma once

#include "src/window/app.hpp"
#include "tests/support/app_driver.hpp"

namespace crokinole {

/// The real game in a real window, on its own Xvfb. Mouse and keys come through the X server from
/// xdotool; the test runs the frames, so time passes as fast as they can be drawn.
class WindowTest : public AppDriver {
 protected:
  /// Painting in software takes most of a test's time, so by default nothing is painted unless
  /// screenshots are being taken. `sometimes` is one frame in eight.
  enum class Painting { never, sometimes, always };

  void SetUp() override;
  void paint(Painting painting) { painting_ = painting; }

  void restart() override;
  void resize(PixelSize size) override;
  bool frame(Seconds elapsed) override;
  void frames(int count = 3) override;
  [[nodiscard]] ScreenHost& app() const override { return app_->screens(); }

  void xdotool(const std::string& arguments);
  /// With no delay, SDL would take a second press of the same key for a repeat of the first.
  void keys(const std::string& names) override { xdotool("key --delay 8 " + names); }
  void move_to(Vec2 point) override;
  void mouse_down() override { xdotool("mousedown 1"); }
  void mouse_up() override { xdotool("mouseup 1"); }
  void right_click() override { xdotool("click 3"); }
  void wheel(int notches) override;
  using AppDriver::touch;
  void touch(PointerEvent::Kind kind, Vec2 point, std::uint32_t milliseconds) override;
  /// Writes the window to CROKINOLE_SCREENSHOTS/NAME.png, if that variable names a folder.
  void screenshot(const std::string& name) override;

 private:
  std::unique_ptr<App> app_;
  Painting painting_ = Painting::never;
  int frames_run_ = 0;
};

}  // namespace crokinole
