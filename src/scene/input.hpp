#pragma once

#include <vector>

#include "src/scene/camera_rig.hpp"
#include "src/store/keys.hpp"

namespace crokinole {

enum class Device : std::uint8_t { mouse, keyboard, gamepad, touch };

/// What one does in a menu.
enum class MenuKey : std::uint8_t { up, down, left, right, accept, back };

/// A mouse or a finger.
struct PointerEvent {
  enum class Kind : std::uint8_t { move, press, release, cancel };
  Kind kind = Kind::move;
  /// In canvas units.
  Vec2 at{0, 0};
  Seconds time = 0;
  bool touch = false;
  /// It is over a button or the like, and not for the board.
  bool on_control = false;
};

struct Press {
  Action action;
  /// Shift, or the d-pad.
  bool fine = false;
  /// Which gamepad, by its place in Input::pads.
  std::optional<std::size_t> pad;
};

/// A gamepad's controls that act for as long as they are held, each from -1 to 1.
struct PadAxes {
  double move = 0;
  double aim = 0;
  double power = 0;
  double forward = 0;
};

/// All that the player did since the last frame, free of SDL. It holds at most one press or
/// release.
struct Input {
  /// The one used last.
  Device device = Device::mouse;
  Vec2 pointer{-1, -1};
  bool shift = false;
  std::vector<PointerEvent> pointer_events;
  std::optional<Press> press;
  /// A key or a button that holds a shot has come up.
  std::optional<Press> released;
  /// How long before this frame that happened, or the pointer came up.
  Seconds release_age = 0;
  /// Real time that this frame's step leaves out, after a stall or while the window was hidden.
  Seconds skipped = 0;
  std::optional<MenuKey> menu_key;
  /// The key itself, for rebinding.
  std::optional<KeyName> key;
  /// A pad keeps its place while it sleeps or is unplugged.
  std::vector<PadAxes> pads;
  /// How far the wheel, the page keys or the right stick move a list down.
  Units scroll = 0;
  /// Notches of the wheel, away from the player.
  double wheel = 0;
  Steering steering;
  /// Ctrl is held.
  bool control = false;
  /// The canvas, which the pointer may not be able to leave.
  Rect window{-1e6, -1e6, 2e6, 2e6};
  std::optional<std::string> dropped_file;
  bool quit = false;

  /// The same devices, with nothing happening.
  [[nodiscard]] Input at_rest() const {
    return {
        .device = device, .pointer = pointer, .shift = shift, .control = control, .window = window};
  }
  [[nodiscard]] bool pressed(Action action) const { return press && press->action == action; }
  [[nodiscard]] bool has(PointerEvent::Kind kind) const {
    return !pointer_events.empty() && pointer_events.back().kind == kind;
  }
};

}  // namespace crokinole
