#pragma once

#include <memory>
#include <optional>

#include "src/window/graphics/gui.hpp"

namespace crokinole {

/// SDL, a desktop's window or a page's canvas with its OpenGL context, and Dear ImGui, for as long
/// as this lives. One at a time.
class Window final : public Surface {
 public:
  /// As large as `size`, or as the screen allows. Throws InputError if there is no display or no
  /// OpenGL 3.3.
  explicit Window(PixelSize size);
  ~Window() override;

  /// In the units of mouse events; `pixels` is larger on a high-density screen.
  [[nodiscard]] PixelSize size() const;
  [[nodiscard]] PixelSize pixels() const;

  /// How many units of `size` make one of the device's own. A page counts in pixels, so that text
  /// is sharp where that is not a whole number.
  [[nodiscard]] double zoom() const;
  /// Minimised, or on another desktop.
  [[nodiscard]] bool hidden() const;
  [[nodiscard]] Seconds refresh_time() const override;

  [[nodiscard]] Seconds unseen_frame_time() const override;
  /// Returns whether it is now meant to be, as a browser leaves full screen by itself.
  bool set_full_screen(bool full);
  /// While it is set, the screen stays on and the machine does not go to sleep.
  void keep_awake(bool awake);
  /// Only while it is set does an input method get the keys, which it would otherwise swallow.
  static void take_text(bool typing);
  void resize(PixelSize size);

  void begin_frame() override;
  void show_frame() override;
  [[nodiscard]] Gui& gui() { return *gui_; }

 private:
  /// What each system opens, in a file named for it.
  struct Parts;

  std::unique_ptr<Parts> parts_;
  std::optional<Gui> gui_;
  bool full_screen_ = false;
  bool awake_ = false;
};

}  // namespace crokinole
