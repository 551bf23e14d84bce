#pragma once

#include "physics/boards.hpp"

namespace crokinole {

/// A named board as release 2 had it. Its games and puzzles keep these figures.
Material released_material(Board board);

/// What a new game is played on, where the last one was on `material`. A named or matched board of
/// release 2 becomes today's, and any other stays as it is.
Material todays_board(const Material& material);

}  // namespace crokinole
