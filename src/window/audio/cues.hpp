#pragma once

#include "src/scene/sounds.hpp"
#include "src/window/audio/synth.hpp"

namespace crokinole {

/// The sounds that are not the board's own. The tunes are struck on wooden bars, to suit it.
Samples synthesise_cue(Cue cue);

}  // namespace crokinole
