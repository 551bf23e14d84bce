#pragma once

#include <optional>

#include "game/session.hpp"
#include "src/room/think_request.hpp"

namespace crokinole {

// What happens next in a game, by the same rules on this machine and on a server.

/// Whether the player to shoot has no shot to take.
bool must_forfeit(const Game& game);
/// Asks the bot whose turn it is for its shot.
ThinkRequest bot_request(const Game& game);

/// The last shot that a person took on the way to the cursor, if any.
std::optional<NodeId> last_own_turn(const Game& game);

}  // namespace crokinole
