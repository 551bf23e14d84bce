#pragma once

#include "src/store/profile.hpp"
#include "src/ui/flow.hpp"

namespace crokinole {

/// A card with a dot for each recent shot, the newest brightest, and the hand that they measure.
void draw_recent_shots(const Canvas& canvas, Flow& flow, const Technique& technique,
                       const RecentShots& recent);

}  // namespace crokinole
