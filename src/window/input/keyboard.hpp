#pragma once

#include <SDL.h>

#include "src/scene/input.hpp"

namespace crokinole {

// Keys by name, on any layout.

/// A KeySpeller. The keypad's Enter is "Return".
std::optional<KeyName> spell_key(const std::string& name);

/// The name to bind a pressed key by. On a layout with no Latin letters it is the key's name on a
/// US keyboard, so that the binding holds on every layout that the player switches to.
KeyName name_to_bind(const SDL_Keysym& key);

/// A key that the layout lacks is found in its place on a US keyboard.
std::optional<Action> action_of(const SDL_Keysym& key, const KeyBindings& keys);
std::optional<MenuKey> menu_key_of(const SDL_Keysym& key);

}  // namespace crokinole
