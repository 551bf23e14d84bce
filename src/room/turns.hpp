#pragma once

#include <vector>
#include "src/room/messages.hpp"

namespace crokinole {

/// What is announced of the turn at a game's cursor: the turn, and any end of a round or the game.
std::vector<News> news_of_turn(const Game& game, Trace trace, std::optional<Thought> thought = {});

/// The last shot that a person took on the way to the cursor, if any.
std::optional<NodeId> last_own_turn(const Game& game);

}  // namespace crokinole
