#pragma once

#include "game/score_card.hpp"

namespace crokinole {

/// A sentence or two on a finished game: the score, any tie-break, and what turned it.
std::string how_it_was_won(const GameSetup& setup, const ScoreCard& card);

}  // namespace crokinole
