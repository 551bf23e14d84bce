#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "src/coach/puzzle.hpp"

namespace crokinole {

/// A game of one turn. It has the players' names, and nothing else of theirs but how they shot.
struct SharedShot {
  Game game;

  bool operator==(const SharedShot&) const = default;
};
SharedShot shared_shot(const Game& game, NodeId turn);

/// What a link can hold. It is all after the `#`, so it never reaches a server.
using Shared = std::variant<Position, Puzzle, SharedShot>;

/// `site` is the address of a browser build.
std::string link_to(std::string_view site, const Shared& shared);
/// From a link, or a position code by itself. Throws InputError.
Shared read_shared(std::string_view text);
/// Where it starts.
Position position_in(const Shared& shared);

}  // namespace crokinole
