#pragma once

#include "game/game.hpp"

namespace crokinole {

/// How far a player has climbed, on each footing apart.
struct Ladder {
  /// How many levels have been beaten.
  std::array<std::size_t, kFootings.size()> beaten{};

  [[nodiscard]] std::size_t on(Footing footing) const { return beaten[index_of(footing)]; }
  /// On any footing. The level after these is the last that may be played.
  [[nodiscard]] std::size_t highest() const { return std::ranges::max(beaten); }
  bool operator==(const Ladder&) const = default;
};

/// The easiest footing that a player has shot on in a game, or else the one that they will.
Footing footing_in(const Game& game, Player player);

/// How many levels a win in this game would leave beaten on its footing, if that is a climb. It
/// must be a whole, unassisted game of singles against a level that is open, with that bot as it
/// comes.
std::optional<std::size_t> climb_at_stake(const Game& game, const Ladder& ladder);

}  // namespace crokinole
