#pragma once

#include "src/app/table/play.hpp"

namespace crokinole {

// The cards round the board that games and exercises share.

void draw_scores(Context& context, Play& play, Rect column);

/// The power bar, from the bottom of `column`.
void draw_power(Context& context, const Play& play, Rect& column);

/// The hint if there is one, or else the live odds, from the top of `column`.
void draw_coaching(Context& context, Play& play, Rect& column);

/// Plays the hint on show. False if there is none.
bool play_hint(Play& play);

}  // namespace crokinole
