#pragma once

#include <string>

#include "physics/units.hpp"

namespace crokinole {

struct PixelSize {
  int width = 0;
  int height = 0;

  [[nodiscard]] Vec2 as_vector() const { return {width, height}; }
  bool operator==(const PixelSize&) const = default;
};

/// Dear ImGui, drawing in the current OpenGL context, for as long as this lives. One at a time.
class Gui {
 public:
  Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  void begin_frame();
  /// Draws the frame's lists.
  void end_frame();
  /// Throws them away.
  void drop_frame();

  /// For a context that has been lost, and given back empty. There are no frames between the two.
  void lose_graphics();
  void restore_graphics();

 private:
  bool has_graphics_ = false;
};

/// Throws InputError, which says that OpenGL 3.3 is needed, and then `cause`.
[[noreturn]] void fail_for_opengl(const std::string& cause);

}  // namespace crokinole
