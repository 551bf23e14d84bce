#pragma once

#include <deque>

#include "src/online/session_opener.hpp"
#include "src/screens/screen.hpp"
#include "src/screens/spoken_language.hpp"
#include "src/store/settings_file.hpp"
#include "src/ui/double_tap_guard.hpp"
#include "src/ui/switch_scanner.hpp"

namespace crokinole {

/// The machine that the screens run on: a real one, or a test's.
struct Machine {
  std::unique_ptr<Storage> storage;
  std::unique_ptr<Jobs> jobs;
  std::unique_ptr<Shell> shell;
  std::unique_ptr<SoundOutput> speaker;
  KeySpeller spell_key;
};

/// Runs the screens, a frame at a time, and owns what they share. It has no window: it is given
/// input, and something to draw with.
class ScreenHost {
 public:
  /// Opens on the title screen.
  explicit ScreenHost(Machine machine);
  ScreenHost(const ScreenHost&) = delete;
  ScreenHost& operator=(const ScreenHost&) = delete;
  ~ScreenHost() { close(); }

  /// In place of every open screen.
  void open(ScreenPtr screen) { navigate({SIZE_MAX, std::move(screen)}); }
  void push(ScreenPtr screen) { navigate({0, std::move(screen)}); }
  /// In the next frame.
  void follow_link(std::string link) { link_ = std::move(link); }

  /// The same. Each waits for a frame of its own.
  void use(ControlUse wanted) { uses_.push_back(std::move(wanted)); }
  [[nodiscard]] bool has_uses() const { return !uses_.empty(); }
  /// Comes before each frame, and before the canvas is asked where anything is.
  void fit(Graphics& graphics, const DisplaySize& display);
  /// Until the top screen has had a frame, input must wait for it.
  [[nodiscard]] bool takes_input() const { return !arriving_; }
  /// Updates, uses any control that the input is for, and draws unless the window is `hidden`.
  /// Returns whether another frame should follow at once.
  bool frame(Input input, Seconds elapsed, bool hidden = false);

  /// Whether the next keys may be for a text field. At the table they are the game's own.
  [[nodiscard]] bool expects_text() const {
    return top().wants_menu_keys() || widgets().has_field();
  }
  /// Stores what is waiting to be, as when a page may be about to close.
  void store_now() { settings_file_.store(settings_, notices_); }
  /// Closes every screen and stores what is left. Returns the notices that there is now no window
  /// to show.
  Notices close();

  /// What the top screen now shows and offers. It needs no drawing.
  [[nodiscard]] Page page() { return screens_.back().screen->page(viewport()); }
  [[nodiscard]] bool running() const { return running_; }
  [[nodiscard]] const Services& services() const { return services_; }
  [[nodiscard]] const Screen& top() const { return *screens_.back().screen; }
  [[nodiscard]] const Widgets& widgets() const { return screens_.back().widgets; }
  [[nodiscard]] const Canvas& canvas() const { return canvas_; }
  [[nodiscard]] const NoticeBoard& notices() const { return notice_board_; }
  [[nodiscard]] Settings& settings() { return settings_; }

 private:
  struct OpenScreen {
    ScreenPtr screen;
    Widgets widgets;
  };

  [[nodiscard]] Viewport viewport() const;
  /// Settles what is for a control, what for the camera and what for the game.
  void sort_input(Input& input);
  /// Returns whether any was used.
  bool use_controls(const Page& shown, const Input& input, bool menu_keys, Seconds elapsed);
  void apply_global_input(const Input& input);
  void take_arrivals(const Input& input);
  /// Draws the screens that show under the top one.
  void draw_covered(BoardPainter& painter);
  /// Returns whether the picture is unfinished.
  bool draw(const Page& shown);
  void navigate(Navigator::Moves moves);
  /// Returns whether any change is still to be stored.
  bool store_settings(Seconds elapsed);

  Machine machine_;
  SpokenLanguage language_{*machine_.shell};
  Notices notices_;
  SettingsFile settings_file_;
  Settings settings_;
  Roster roster_{*machine_.storage, notices_};
  SessionOpener online_{*machine_.storage, notices_};
  Navigator go_{services_};
  Services services_{go_,       *machine_.storage, *machine_.jobs, *machine_.speaker,
                     settings_, notices_,          roster_,        *machine_.shell,
                     online_,   machine_.spell_key};
  Canvas canvas_;
  NoticeBoard notice_board_;
  DoubleTapGuard double_taps_;
  SwitchScanner scanner_;
  std::deque<ControlUse> uses_;
  /// Only the top one, which is the last, is used. It may refer to the others, so none ever moves.
  std::deque<OpenScreen> screens_;
  Device device_ = Device::mouse;
  bool arriving_ = true;
  bool running_ = true;
  /// Each waits for a frame in which a screen can open.
  std::optional<std::string> link_;
  std::optional<std::string> dropped_;
  /// The place among `screens_` of one that a link opened.
  std::optional<std::size_t> linked_screen_;
  Seconds settings_unsaved_for_ = 0;
};

}  // namespace crokinole
