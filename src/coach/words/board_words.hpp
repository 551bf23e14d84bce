#pragma once

#include <string>

#include "game/game.hpp"

namespace crokinole {

// The board in words, as a player sees it who sits at six o'clock.

/// "Theirs, in the 10, at 4 o'clock".
std::string disc_words(const Disc& disc, Side own, Seat seat);
/// Each side's points in the round, and the player's discs that are still to be shot.
std::string count_words(const GameSetup& setup, const Position& position, Player viewer);
/// The same, who has the hammer, and then every disc.
std::string board_words(const GameSetup& setup, const Position& position, Player viewer);

}  // namespace crokinole
