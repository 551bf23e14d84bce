#pragma once

#include "src/store/profile.hpp"
#include "src/ui/flow.hpp"

namespace crokinole {

/// A card with a dot for each recent shot, the newest brightest, and the hand that they measure.
void draw_misses(const Canvas& canvas, Flow& flow, const Technique& technique,
                 const Misses& misses);

}  // namespace crokinole
