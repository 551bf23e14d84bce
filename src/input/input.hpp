#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "physics/units.hpp"

namespace crokinole {

enum class Device : std::uint8_t { mouse, keyboard, gamepad, touch };

/// What a key or a gamepad button does at the board. The first kRebindable can be given other keys.
enum class Action : std::uint8_t {
  move_left,
  move_right,
  aim_left,
  aim_right,
  more_power,
  less_power,
  next_target,
  shoot,
  skip,
  hint,
  undo,
  retry,
  back,
  forward,
  replay,
  mute,
  cancel,
  menu,
  debug_panel,
  full_screen,
  copy,
  paste,
  save,
};
inline constexpr std::size_t kRebindable = 16;

/// What one does in a menu.
enum class MenuKey : std::uint8_t { up, down, left, right, accept, back };

/// SDL's name for a key, such as "Space".
using KeyName = std::string;
using KeyBindings = std::array<KeyName, kRebindable>;

struct ActionInfo {
  std::string_view name;
  std::string_view title;
  std::string_view usual_key;
};

inline constexpr std::array<ActionInfo, kRebindable> kActions{{
    {"move_left", "Move left", "A"},
    {"move_right", "Move right", "D"},
    {"aim_left", "Aim left", "Left"},
    {"aim_right", "Aim right", "Right"},
    {"more_power", "More power", "Up"},
    {"less_power", "Less power", "Down"},
    {"next_target", "Next target", "Tab"},
    {"shoot", "Shoot", "Space"},
    {"skip", "Skip ahead", "Return"},
    {"hint", "Hint", "H"},
    {"undo", "Undo", "Z"},
    {"retry", "Retry", "R"},
    {"back", "Back a shot", ","},
    {"forward", "Forward a shot", "."},
    {"replay", "Replay", "V"},
    {"mute", "Mute", "M"},
}};

inline KeyBindings usual_keys() {
  KeyBindings keys;
  for (std::size_t action = 0; action < kRebindable; ++action)
    keys[action] = kActions[action].usual_key;
  return keys;
}

/// A mouse or a finger.
struct PointerEvent {
  enum class Kind : std::uint8_t { move, press, release, cancel };
  Kind kind = Kind::move;
  /// In canvas units.
  Vec2 at{0, 0};
  Seconds time = 0;
  bool touch = false;
};

struct Press {
  Action action;
  /// Shift, or the d-pad.
  bool fine = false;
  /// Which gamepad, in the order that they were plugged in.
  std::optional<std::size_t> pad;
};

/// A gamepad's controls that act for as long as they are held, each from -1 to 1.
struct PadAxes {
  double move = 0;
  double aim = 0;
  double power = 0;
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
  std::optional<MenuKey> menu_key;
  /// The key itself, for rebinding.
  std::optional<KeyName> key;
  std::vector<PadAxes> pads;
  std::optional<std::string> dropped_file;
  bool quit = false;

  [[nodiscard]] bool pressed(Action action) const { return press && press->action == action; }
  [[nodiscard]] bool has(PointerEvent::Kind kind) const {
    return !pointer_events.empty() && pointer_events.back().kind == kind;
  }
};

}  // namespace crokinole
