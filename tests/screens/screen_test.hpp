#pragma once

#include "tests/support/app_driver.hpp"

namespace crokinole {

class NoGraphics;

/// The screens with no window, no OpenGL and no SDL. Pages are laid out with the real fonts, and
/// slow work is done only while the test waits for something, so a run is the same every time.
class ScreenTest : public AppDriver {
 public:
  ScreenTest();
  ~ScreenTest() override;

 protected:
  void SetUp() override;

  void restart() override;
  void resize(PixelSize size) override;
  bool frame(Seconds elapsed) override { return send(input_.at_rest(), elapsed); }
  void run_until(const std::function<bool()>& done) override;
  /// Frames in which slow work gets done.
  void work(int count);
  [[nodiscard]] ScreenHost& app() const override { return *app_; }

  void keys(const std::string& names) override;
  /// As it is typed into the field that has the keys.
  void type(const std::string& text);
  void move_to(Vec2 point) override {
    point_with(Device::mouse, PointerEvent::Kind::move, point, now_);
  }
  void mouse_down() override {
    point_with(Device::mouse, PointerEvent::Kind::press, input_.pointer, now_);
  }
  void mouse_up() override {
    point_with(Device::mouse, PointerEvent::Kind::release, input_.pointer, now_);
  }
  void right_click() override {
    point_with(Device::mouse, PointerEvent::Kind::cancel, input_.pointer, now_);
  }
  void wheel(int notches) override;
  using AppDriver::touch;
  void touch(PointerEvent::Kind kind, Vec2 point, std::uint32_t milliseconds) override {
    point_with(Device::touch, kind, point, milliseconds / 1000.0);
  }

  /// At the next restart.
  PixelSize window{1440, 900};
  std::optional<double> interface_scale;

 private:
  bool send(Input input, Seconds elapsed);
  /// Once the top screen can take it, and with a frame after it.
  void give(const Input& input);
  void point_with(Device device, PointerEvent::Kind kind, Vec2 point, Seconds time);

  std::unique_ptr<NoGraphics> graphics_;
  bool waiting_ = false;
  std::unique_ptr<ScreenHost> app_;
  Input input_;
  Seconds now_ = 0;
};

}  // namespace crokinole
