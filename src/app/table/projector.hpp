#pragma once

#include "src/app/screen.hpp"
#include "src/render/shot_film.hpp"

namespace crokinole {

// Shows a film, for live play and for replay alike.

/// Plays the sounds from time `from` up to `to`, which passed at `speed` times real time.
void sound_film(Context& context, const BoardView& view, const ShotFilm& film, Seconds from,
                Seconds to, double speed);

/// Draws the frame at `time`, with the line call if there is one. `homes` are on the canvas.
void draw_film(Context& context, const BoardView& view, const ShotFilm& film, Seconds time,
               PerSide<Vec2> homes);

}  // namespace crokinole
