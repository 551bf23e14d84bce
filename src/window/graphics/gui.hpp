#pragma once

#include <string>

#include "src/ui/graphics.hpp"

namespace crokinole {

/// Dear ImGui, drawing in the current OpenGL context, for as long as this lives. One at a time.
class Gui {
 public:
  Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// For a context that has been lost, and given back empty. There are no frames between the two.
  void lose_graphics();
  void restore_graphics();

 private:
  bool has_graphics_ = false;
};

/// Where frames go: a window, or a picture.
class Surface {
 public:
  Surface() = default;
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;
  virtual ~Surface() = default;

  virtual void begin_frame();
  /// Draws Dear ImGui's lists for the frame.
  virtual void show_frame();
  /// The time between two pictures of the display.
  [[nodiscard]] virtual Seconds refresh_time() const { return 1.0 / 60; }
  /// How long the last frame took, where showing it does not wait for the drawing; or else 0.
  [[nodiscard]] virtual Seconds unseen_frame_time() const { return 0; }
};

/// Throws InputError, which says that OpenGL 3.3 is needed, and then `cause`.
[[noreturn]] void fail_for_opengl(const std::string& cause);

}  // namespace crokinole
