#pragma once

#include "src/online/session_opener.hpp"
#include "src/screens/screen.hpp"
#include "src/store/settings_file.hpp"
#include "src/ui/graphics/window.hpp"
#include "src/window/audio/speaker.hpp"
#include "src/window/input/input_reader.hpp"
#include "src/window/input/keyboard.hpp"

namespace crokinole {

/// The window and its stack of screens.
class App {
 public:
  /// Opens on the title screen. Throws InputError if there can be no window.
  explicit App(std::unique_ptr<Storage> storage);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App() { close(); }

  /// In place of every open screen.
  void open(ScreenPtr screen) { navigate({SIZE_MAX, std::move(screen)}); }
  void push(ScreenPtr screen) { navigate({0, std::move(screen)}); }

  /// In the next frame.
  void follow_link(std::string link) { link_ = std::move(link); }
  /// Until the player quits. It sleeps while nothing moves.
  void run();
  /// Reads input, updates, and draws. Returns whether another frame should follow at once.
  bool frame(Seconds elapsed);
  /// Stores what is waiting to be, as when a page may be about to close.
  void store_now() { settings_file_.store(settings_, notices_); }
  /// For a browser that takes the graphics away, and gives them back empty. There are no frames
  /// between the two. The second throws InputError if they have gone again.
  void lose_graphics();
  void restore_graphics();
  /// Closes every screen and stores what is left. Returns the notices that there is now no window
  /// to show.
  Notices close();

  /// Without painting, a frame is laid out and works as usual, but is never shown.
  void set_painting(bool painting) { painter_->set_painting(painting); }

  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] Services services() {
    return {*storage_, *jobs_, speaker_, settings_, notices_, roster_, *shell_, online_, spell_key};
  }
  [[nodiscard]] const Screen& top() const { return *screens_.back().screen; }
  [[nodiscard]] const Widgets& widgets() const { return screens_.back().widgets; }
  [[nodiscard]] const Canvas& canvas() const { return canvas_; }
  [[nodiscard]] const Quality& quality() const { return painter_->quality(); }
  [[nodiscard]] const NoticeBoard& notices() const { return notice_board_; }
  [[nodiscard]] Settings& settings() { return settings_; }
  [[nodiscard]] Window& window() { return window_; }

 private:
  struct OpenScreen {
    ScreenPtr screen;
    Widgets widgets;
  };

  Input read_input(Seconds elapsed);
  /// Until there is input or news from a server, or for this long.
  void sleep(Seconds longest);
  void fit_canvas();
  Context context_of(OpenScreen& open, const Input& input, Seconds elapsed, Navigation& navigation);
  /// Returns whether the camera is moving.
  bool steer(Context& context);
  void apply_global_input(Context& context);
  void take_arrivals(Context& context);
  void draw_covered_screens(const Input& still);
  /// Returns whether the picture is unfinished.
  bool draw(const Input& input, Navigation& navigation);
  void navigate(Navigation navigation);
  /// Returns whether any change is still to be stored.
  bool store_settings(Seconds elapsed);

  std::unique_ptr<Storage> storage_;
  Window window_;
  Notices notices_;
  SettingsFile settings_file_;
  Settings settings_;
  Roster roster_{*storage_, notices_};
  std::unique_ptr<Jobs> jobs_;
  Canvas canvas_;
  std::optional<BoardPainter> painter_{canvas_};
  std::unique_ptr<Shell> shell_ = system_shell();
  SessionOpener online_{*storage_, notices_};
  Speaker speaker_;
  InputReader reader_;
  NoticeBoard notice_board_;
  /// A screen may refer to those below it, so none of them ever moves.
  std::deque<OpenScreen> screens_;
  /// The top screen has not been drawn since it came to the top, so input must wait.
  bool arriving_ = true;
  bool running_ = true;
  /// Each waits for a frame in which a screen can open.
  std::optional<std::string> link_;
  std::optional<std::string> dropped_;

  Seconds settings_unsaved_for_ = 0;
  int settling_frames_ = 0;
};

}  // namespace crokinole
