#pragma once

#include <string>

#include "game/game.hpp"

namespace crokinole {

/// What the shooter must do for a valid shot.
std::string validity_words(const GameSetup& setup, const Match& match);
/// The same in one short line.
std::string brief_validity_words(const GameSetup& setup, const Match& match);

/// The ruling in a sentence, such as "Foul: none of Ann's discs was hit."
std::string ruling_words(const GameSetup& setup, const Position& before, const Ruling& ruling);
/// The same, unless a shot clock took the turn.
std::string turn_words(const GameSetup& setup, const Position& before, const Turn& turn);

}  // namespace crokinole
