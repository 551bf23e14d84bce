#pragma once

#include "game/game.hpp"

namespace crokinole {

/// Releases 1 and 2 stored no terms, and did not mark tuning. This works both out from what they
/// did store. A tournament's game comes out as rated, since only the tournament can tell it apart.
void give_released_game_its_terms(Game& game);

}  // namespace crokinole
