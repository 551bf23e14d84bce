#pragma once

#include "src/store/statistics.hpp"

namespace crokinole {

/// What tells a game from every other. A rated game has one result, whichever copy of it ends
/// first, so its seed is enough. Any other seed can be played twice, so the first line of play
/// counts too.
std::uint64_t identity_of(const Game& game);

/// Puts a game that has just been decided, or conceded, towards all that its terms say: each
/// person's statistics, rating and stars, and the tournament. Doing so again changes nothing.
void record_result(Storage& storage, Notices& notices, const Game& game);

}  // namespace crokinole
