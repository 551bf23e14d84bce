#pragma once

#include <string>

#include "game/game.hpp"

namespace crokinole {

/// A heading, with a word on what the game counts for: "Round 2 of 4 · rated". A friendly that
/// counts has none.
std::string with_terms(const std::string& heading, const Game& game);

/// Why the game's terms refuse `what`, as a sentence.
std::string refusal_words(std::string_view what, const Game& game);

/// What leaving a rated game now would cost, as a sentence.
std::string concession_words(const Game& game);

}  // namespace crokinole
