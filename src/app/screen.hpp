#pragma once

#include <memory>

#include "src/audio/speaker.hpp"
#include "src/store/settings.hpp"
#include "src/ui/ui.hpp"

namespace crokinole {

class Play;
class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// Where the player's files live.
struct Folders {
  Path config = config_folder();
  Path data = data_folder();
};

/// What a screen is given for one frame, and what it asks for in return.
struct Context : Ui {
  Speaker& speaker;
  Settings& settings;
  Notices& notices;
  const Folders& folders;
  Input input;
  Seconds elapsed = 0;
  /// A dialog lies over this screen, which gets no input and no time.
  bool covered = false;

  /// Something is moving or being worked out, so frames must keep coming.
  bool moving = false;
  /// After the frame, this many screens close and `next` opens on top of those that are left.
  std::size_t closing = 0;
  ScreenPtr next;
  bool quit = false;

  void push(ScreenPtr screen) { next = std::move(screen); }
  void pop(std::size_t count = 1) { closing = count; }
  /// In place of every open screen.
  void open(ScreenPtr screen) {
    closing = SIZE_MAX;
    next = std::move(screen);
  }

  /// A button that the Esc key and the gamepad's B also press.
  bool back_button(Rect rect, std::string_view label = "Back", Look look = Look::plain) {
    return widgets.button(rect, label, look) || input.menu_key == MenuKey::back;
  }
};

/// One state of the interface. Each is a small file, and says in its Context which comes next.
class Screen {
 public:
  enum class Kind : std::uint8_t {
    /// Covers the window, and its keys move between controls.
    page,
    /// The same, drawn over the screen below.
    dialog,
    /// Covers the window, and its keys aim.
    table,
  };

  Screen(std::string_view name, Kind kind) : name_(name), kind_(kind) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual void frame(Context& context) = 0;
  [[nodiscard]] virtual bool wants_menu_keys() const { return kind_ != Kind::table; }
  /// The play on its board, if it has one.
  [[nodiscard]] virtual const Play* play() const { return nullptr; }

  [[nodiscard]] std::string_view name() const { return name_; }
  [[nodiscard]] Kind kind() const { return kind_; }

 private:
  std::string_view name_;
  Kind kind_;
};

}  // namespace crokinole
