#pragma once

#include "src/screens/navigator.hpp"
#include "src/ui/board/board_view.hpp"
#include "src/ui/page.hpp"

namespace crokinole {

class GamePresenter;

/// One state of the interface. Each is a small file. It draws nothing and reads no control: it says
/// what its page holds, and each control says what using it does.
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

  Screen(const Services& services, std::string_view name, Kind kind)
      : go(services.go), name_(name), kind_(kind) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// It changes nothing, and may be called several times in a frame, or while it is covered.
  virtual Page page(const Viewport& viewport) = 0;
  /// Lets time pass, and follows input that is not for a control. Only the top screen is updated.
  /// Returns whether something is moving or being worked out, so that frames must keep coming.
  virtual bool update(const Input& /*input*/, Seconds /*elapsed*/) { return false; }
  /// Another screen opens over it, or the last of those closes.
  virtual void set_covered(bool /*covered*/) {}
  [[nodiscard]] virtual bool wants_menu_keys() const { return kind_ != Kind::table; }
  /// It has just opened by itself, so a tap was meant for what it replaced.
  [[nodiscard]] virtual bool deaf() const { return false; }
  /// The game on its board, if it has one.
  [[nodiscard]] virtual const GamePresenter* presenter() const { return nullptr; }
  /// That of its board and of those over it, where that is not the one in the settings.
  [[nodiscard]] virtual std::optional<Finish> finish() const { return std::nullopt; }
  /// What it wants of its board's camera.
  [[nodiscard]] virtual CameraWish camera_wish(View /*view*/) const { return {}; }

  [[nodiscard]] BoardView& board() { return board_; }
  [[nodiscard]] const BoardView& board() const { return board_; }
  /// As its board was last drawn.
  [[nodiscard]] const std::optional<Camera>& camera() const { return board_.camera(); }
  /// By which code tells one screen from another. No player sees it.
  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] Kind kind() const { return kind_; }

 protected:
  Control view_button(Settings& settings, View view) {
    return button(msg("View"),
                  [this, &settings, view] { board_.home_or_next_view(settings, view); });
  }

  Navigator& go;

 private:
  std::string_view name_;
  Kind kind_;
  BoardView board_;
};

/// A screen that is only a dialog, and needs no update. What `describe` holds lasts as long as the
/// screen, so the dialog's controls may refer to it.
ScreenPtr dialog_screen(const Services& services, std::string_view name, Screen::Kind kind,
                        std::function<Dialog()> describe);
/// The same, for a dialog that never changes.
ScreenPtr dialog_screen(const Services& services, std::string_view name, Screen::Kind kind,
                        Dialog dialog);

}  // namespace crokinole
