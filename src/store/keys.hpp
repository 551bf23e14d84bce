#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include "text/message.hpp"

namespace crokinole {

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
  move_forward,
  move_back,
  view,
  usual_view,
  orbit_left,
  orbit_right,
  zoom_in,
  zoom_out,
  cancel,
  menu,
  debug_panel,
  full_screen,
  copy,
  paste,
  save,
};
inline constexpr std::size_t kRebindable = 24;

/// SDL's name for a key, such as "Space".
using KeyName = std::string;
using KeyBindings = std::array<KeyName, kRebindable>;

struct ActionInfo {
  std::string_view name;
  MessageId label;
  std::string_view usual_key;
};

inline constexpr std::array<ActionInfo, kRebindable> kActions{{
    {"move_left", msgid("Move left"), "A"},
    {"move_right", msgid("Move right"), "D"},
    {"aim_left", msgid("Aim left"), "Left"},
    {"aim_right", msgid("Aim right"), "Right"},
    {"more_power", msgid("More power"), "Up"},
    {"less_power", msgid("Less power"), "Down"},
    {"next_target", msgid("Next target"), "Tab"},
    {"shoot", msgid("Shoot"), "Space"},
    {"skip", msgid("Skip ahead"), "Return"},
    {"hint", msgid("Hint"), "H"},
    {"undo", msgid("Undo"), "Z"},
    {"retry", msgid("Retry"), "R"},
    {"back", msgid("Back a shot"), ","},
    {"forward", msgid("Forward a shot"), "."},
    {"replay", msgid("Replay"), "V"},
    {"mute", msgid("Mute"), "M"},
    {"move_forward", msgid("Move forward"), "W"},
    {"move_back", msgid("Move back"), "S"},
    {"view", msgid("Change the view"), "C"},
    {"usual_view", msgid("Camera back"), "X"},
    {"orbit_left", msgid("Orbit left"), "Q"},
    {"orbit_right", msgid("Orbit right"), "E"},
    {"zoom_in", msgid("Zoom in"), "="},
    {"zoom_out", msgid("Zoom out"), "-"},
}};

inline KeyBindings usual_keys() {
  KeyBindings keys;
  for (std::size_t action = 0; action < kRebindable; ++action)
    keys[action] = kActions[action].usual_key;
  return keys;
}

/// Whether a key has a use of its own that cannot be changed.
inline bool is_fixed_key(std::string_view name) {
  return name == "Escape" || name == "F1" || name == "F11";
}

/// Gives an action a key. An action that had that key takes the old one, so none is left without.
inline void rebind(KeyBindings& keys, std::size_t action, const KeyName& key) {
  std::ranges::replace(keys, key, KeyName(keys[action]));
  keys[action] = key;
}

/// A key's name as the keyboard's reader spells it, or nothing if no key is called that.
using KeySpeller = std::optional<KeyName> (*)(const std::string& name);

}  // namespace crokinole
