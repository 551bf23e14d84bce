#pragma once

#include <deque>

#include "src/screens/screen.hpp"

namespace crokinole {

/// The open screens, of which only the top one is used. A dialog is drawn over those below it.
class ScreenStack {
 public:
  struct OpenScreen {
    ScreenPtr screen;
    Widgets widgets;
  };

  explicit ScreenStack(const Canvas& canvas) : canvas_(canvas) {}

  /// From the top, as a screen may refer to one below it.
  void close(std::size_t count);
  void push(ScreenPtr screen);
  /// Draws those that show under the top one.
  void draw_covered(const Viewport& viewport, BoardPainter& painter);

  [[nodiscard]] bool empty() const { return screens_.empty(); }
  [[nodiscard]] OpenScreen& top() { return screens_.back(); }
  [[nodiscard]] const OpenScreen& top() const { return screens_.back(); }

 private:
  const Canvas& canvas_;
  /// A screen may refer to those below it, so none of them ever moves.
  std::deque<OpenScreen> screens_;
};

}  // namespace crokinole
