#pragma once

#include "game/json_fwd.hpp"
#include "src/screens/screen_host.hpp"

namespace crokinole {

/// The top screen as it was last drawn, for web/app/mirror.js to give to a screen reader. It is
/// null unless the settings ask for that.
Json mirror_of(ScreenHost& app);

}  // namespace crokinole
