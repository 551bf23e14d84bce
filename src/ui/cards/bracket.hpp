#pragma once

#include "src/career/tournament/tournament.hpp"
#include "src/ui/flow.hpp"

namespace crokinole {

/// A tournament's knock-out, with lines from each game to the next. A place that is still open says
/// who will have it.
void draw_bracket(const Canvas& canvas, Flow& flow, const Tournament& tournament);

}  // namespace crokinole
