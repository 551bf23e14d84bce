#pragma once

#include "src/app/screen.hpp"
#include "src/input/input_reader.hpp"
#include "src/ui/notice_board.hpp"

namespace crokinole {

/// The window and its stack of screens.
class App {
 public:
  /// Opens on the title screen. Throws InputError if there can be no window.
  explicit App(Folders folders);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  /// In place of every open screen.
  void open(ScreenPtr screen);
  void push(ScreenPtr screen) { change_screens(0, std::move(screen)); }

  /// Until the player quits. It sleeps while nothing moves.
  void run();

  /// Reads input, and updates and draws the screens. Returns whether another frame should follow at
  /// once.
  bool frame(Seconds elapsed);

  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] const Screen& top() const { return *screens_.back(); }
  [[nodiscard]] const Canvas& canvas() const { return canvas_; }
  [[nodiscard]] const Widgets& widgets() const { return widgets_; }
  [[nodiscard]] const NoticeBoard& notices() const { return notice_board_; }
  [[nodiscard]] Settings& settings() { return settings_; }
  [[nodiscard]] Window& window() { return window_; }

 private:
  void draw_covered_screen();
  void apply_global_input(Context& context);
  void change_screens(std::size_t closing, ScreenPtr next);
  void store_settings();

  Folders folders_;
  Window window_;
  Notices notices_;
  Settings settings_;
  Settings stored_settings_;
  Canvas canvas_;
  BoardPainter painter_{canvas_};
  Widgets widgets_{canvas_};
  Speaker speaker_;
  InputReader reader_;
  NoticeBoard notice_board_;
  std::vector<ScreenPtr> screens_;
  bool running_ = true;
  Seconds settings_unsaved_for_ = 0;
  int settling_frames_ = 0;
};

}  // namespace crokinole
