#pragma once

#include "src/career/practice/practice.hpp"
#include "src/career/seating/seating.hpp"
#include "src/platform/jobs.hpp"
#include "src/scene/sound_output.hpp"
#include "src/screens/board_view.hpp"
#include "src/screens/shell.hpp"
#include "src/store/settings_file.hpp"

namespace crokinole {

class Screen;
class SessionOpener;
class GamePresenter;
using ScreenPtr = std::unique_ptr<Screen>;

/// What outlives every screen.
struct Services {
  Storage& storage;
  Jobs& jobs;
  SoundOutput& speaker;
  Settings& settings;
  Notices& notices;
  Roster& roster;
  Shell& shell;
  SessionOpener& online;
  KeySpeller spell_key;

  /// Whoever is playing alone.
  [[nodiscard]] Controller person() const { return controller_of(roster.current(), settings); }
  [[nodiscard]] PracticeRecorder practice_recorder(ProfileId id) const {
    const Profile* profile = roster.find(id);
    const Controller who = profile != nullptr ? controller_of(*profile, settings) : person();
    return {storage, notices, id, footing_of(who.technique, who.hand)};
  }
};

/// What a screen asks of the stack that it is in. It is done after the frame.
struct Navigation {
  /// This many screens close, and `next` opens on top of those that are left.
  std::size_t closing = 0;
  ScreenPtr next;
  bool quit = false;
};

/// What a screen is given for one frame.
struct Context : Ui, Services {
  const Input& input;
  Seconds elapsed = 0;
  Navigation& navigation;

  void push(ScreenPtr screen) { navigation.next = std::move(screen); }
  void pop(std::size_t count = 1) { navigation.closing = count; }
  /// In place of every open screen.
  void open(ScreenPtr screen) { navigation = {SIZE_MAX, std::move(screen)}; }

  /// A button that closes the screen, as Esc and the gamepad's B also do.
  Button back(std::string label = "Back", Look look = Look::plain) {
    return {std::move(label), [this] { pop(); }, look, true};
  }
};

/// One state of the interface. Each is a small file, and says in its Context which comes next.
class Screen {
 public:
  enum class Kind : std::uint8_t {
    /// Covers the window, and its keys move between controls.
    page,
    /// Covers the window, and its keys aim.
    table,
    /// Like a page, but drawn over the nearest page or table below.
    dialog,
    /// A small dialog, drawn over the screen below whatever that is.
    pop_up,
  };

  Screen(std::string_view name, Kind kind) : name_(name), kind_(kind) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// Lets time pass, and follows input that is not for a control. Only the top screen is updated.
  /// Returns whether something is moving or being worked out, so that frames must keep coming.
  virtual bool update(Context& /*context*/) { return false; }
  /// Draws, and acts on its controls. It may be called more than once in a frame; it gets the input
  /// only once, and none while it is covered.
  virtual void draw(Context& context) = 0;
  /// Another screen opens over it, or the last of those closes.
  virtual void set_covered(bool /*covered*/) {}

  [[nodiscard]] virtual bool wants_menu_keys() const { return kind_ != Kind::table; }
  /// The game on its board, if it has one.
  [[nodiscard]] virtual const GamePresenter* presenter() const { return nullptr; }
  /// What it wants of its board's camera.
  [[nodiscard]] virtual CameraWish camera_wish(const Context& /*context*/) const { return {}; }
  [[nodiscard]] BoardView& board() { return board_; }
  [[nodiscard]] const BoardView& board() const { return board_; }
  /// As its board was last drawn.
  [[nodiscard]] const std::optional<Camera>& camera() const { return board_.camera(); }

  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] Kind kind() const { return kind_; }

 protected:
  /// Draws the cloth and the empty board. It comes first in a frame.
  const Camera& draw_board(const Ui& ui, const BoardPage& page) { return board_.draw(ui, page); }
  void paint(const Ui& ui, const BoardScene& scene) const { board_.paint(ui, scene); }
  Button view_button(Context& context) {
    return {"View", [&] { board_.home_or_next_view(context.settings, context.view); }};
  }

 private:
  std::string_view name_;
  Kind kind_;
  BoardView board_;
};

}  // namespace crokinole
