#pragma once

#include "game/game.hpp"
#include "src/screens/services.hpp"

namespace crokinole {

/// Opens a new game. A person has one rated game against a bot at a time, so that leaving it is no
/// way out of a loss: where they have left one, this leads back to that.
void start_game(const Services& services, const GameSetup& setup);

}  // namespace crokinole
