#pragma once

#include "game/json_fwd.hpp"
#include "src/screens/screen_host.hpp"

namespace crokinole {

/// What the last frame showed, for tests that can see only pixels: the screen, its controls and
/// words, and the game. Places are in the device's own units.
Json inspect(ScreenHost& app, double zoom);

}  // namespace crokinole
