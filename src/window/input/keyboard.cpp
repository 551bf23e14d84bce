#include "src/window/input/keyboard.hpp"

#include <span>

namespace crokinole {

namespace {

SDL_Keycode plain(SDL_Keycode code) {
  return code == SDLK_KP_ENTER ? SDLK_RETURN : code;
}

bool on_layout(SDL_Keycode code) {
  return SDL_GetScancodeFromKey(code) != SDL_SCANCODE_UNKNOWN;
}

/// A letter of a layout that has no Latin ones.
bool in_other_script(const SDL_Keysym& key) {
  const bool named = key.sym >= 0 && (key.sym & SDLK_SCANCODE_MASK) != 0;
  return !named && (key.sym == SDLK_UNKNOWN || key.sym > 0x7f) && !on_layout(SDLK_a);
}

/// Which of `names` was pressed.
std::optional<std::size_t> which_of(std::span<const KeyName> names, const SDL_Keysym& key) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (plain(SDL_GetKeyFromName(names[i].c_str())) == plain(key.sym)) return i;
  }
  for (std::size_t i = 0; i < names.size() && key.scancode != SDL_SCANCODE_UNKNOWN; ++i) {
    if (SDL_GetScancodeFromName(names[i].c_str()) == key.scancode &&
        (in_other_script(key) || !on_layout(SDL_GetKeyFromName(names[i].c_str()))))
      return i;
  }
  return std::nullopt;
}

}  // namespace

std::optional<KeyName> spell_key(const std::string& name) {
  const SDL_Keycode code = plain(SDL_GetKeyFromName(name.c_str()));
  return code == SDLK_UNKNOWN ? std::nullopt : std::optional<KeyName>(SDL_GetKeyName(code));
}

KeyName name_to_bind(const SDL_Keysym& key) {
  return in_other_script(key) || key.sym == SDLK_UNKNOWN ? SDL_GetScancodeName(key.scancode)
                                                         : SDL_GetKeyName(plain(key.sym));
}

std::optional<Action> action_of(const SDL_Keysym& key, const KeyBindings& keys) {
  if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
    constexpr std::array kShortcuts{Action::copy, Action::paste, Action::save, Action::undo};
    const std::optional<std::size_t> shortcut =
        which_of(std::array<KeyName, 4>{"C", "V", "S", "Z"}, key);
    return shortcut ? std::optional(kShortcuts[*shortcut]) : std::nullopt;
  }
  if ((key.mod & KMOD_ALT) != 0) return std::nullopt;
  if (key.sym == SDLK_ESCAPE) return Action::cancel;
  if (key.sym == SDLK_F1) return Action::debug_panel;
  if (key.sym == SDLK_F11) return Action::full_screen;
  const std::optional<std::size_t> action = which_of(keys, key);
  return action ? std::optional(static_cast<Action>(*action)) : std::nullopt;
}

std::optional<MenuKey> menu_key_of(const SDL_Keysym& key) {
  switch (plain(key.sym)) {
    case SDLK_UP: return MenuKey::up;
    case SDLK_DOWN: return MenuKey::down;
    case SDLK_LEFT: return MenuKey::left;
    case SDLK_RIGHT: return MenuKey::right;
    case SDLK_TAB: return (key.mod & KMOD_SHIFT) != 0 ? MenuKey::up : MenuKey::down;
    case SDLK_RETURN:
    case SDLK_SPACE: return MenuKey::accept;
    case SDLK_ESCAPE: return MenuKey::back;
    default: return std::nullopt;
  }
}

}  // namespace crokinole
