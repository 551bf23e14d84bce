#pragma once

#include "rules/position.hpp"
#include "src/scene/board_scene.hpp"
#include "src/store/settings.hpp"

namespace crokinole {

// Lines and signs on the wood about a shot. Each adds to `marks`.

/// The stretch of the outer line that the shooter may use.
void mark_arc(Marks& marks, const Position& position);
/// How far forward and back its centre may go.
void mark_start_limits(Marks& marks, const Position& position);
/// The aim line, with the cone that holds 95% of the hand's shots.
void mark_aim(Marks& marks, const Position& position, const Shot& shot, const Hand& hand,
              const Material& material, AimHelp help);
/// The paths of a shot as it is given, and ghosts where it leaves the discs.
void mark_result(Marks& marks, const Position& position, const Shot& shot,
                 const Material& material);
/// The same in dashes and rings of one colour, to lie beside another shot's.
void mark_other_shot(Marks& marks, const Position& position, const Shot& shot,
                     const Material& material, Colour colour);
/// Each moving disc's path up to `time`, in a shot from `position`.
void mark_trails(Marks& marks, const Position& position, const Trace& trace, Seconds time);

}  // namespace crokinole
