#pragma once

#include "src/room/game_link.hpp"
#include "src/store/roster.hpp"

namespace crokinole {

// A hand is worked out from the profile and the shot, and goes out with that shot. The profile then
// learns of the turn from its event, as a saved game does. The roster must outlive the link.

/// Notes each shot that a person here releases in their profile. Their hand in the game stays.
void note_misses(GameLink& link, Roster& roster);
/// The same, and each such shot brings their hand up to date.
void measure_hands(GameLink& link, Roster& roster);

}  // namespace crokinole
