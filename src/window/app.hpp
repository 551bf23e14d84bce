#pragma once

#include "src/screens/screen_host.hpp"
#include "src/window/audio/speaker.hpp"
#include "src/window/graphics/gl_graphics.hpp"
#include "src/window/graphics/window.hpp"
#include "src/window/input/input_reader.hpp"

namespace crokinole {

/// The screens in a real window, with real devices and sound.
class App {
 public:
  /// Opens on the title screen. Throws InputError if there can be no window.
  explicit App(std::unique_ptr<Storage> storage);

  /// Until the player quits. It sleeps while nothing moves.
  void run();
  /// Reads input, updates, and draws. Returns whether another frame should follow at once.
  /// See Input::skipped.
  bool frame(Seconds elapsed, Seconds skipped = 0);
  /// For a browser that takes the graphics away, and gives them back empty. There are no frames
  /// between the two. The second throws InputError if they have gone again.
  void lose_graphics();
  void restore_graphics();

  [[nodiscard]] ScreenHost& screens() { return screens_; }
  [[nodiscard]] GlGraphics& graphics() { return *graphics_; }
  [[nodiscard]] Window& window() { return window_; }

 private:
  /// Until there is input or news from a server, or for this long.
  void sleep(Seconds longest);

  Window window_;
  std::optional<GlGraphics> graphics_{std::in_place, window_};
  InputReader reader_;
  ScreenHost screens_;
  int settling_frames_ = 0;
};

}  // namespace crokinole
