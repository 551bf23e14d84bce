#pragma once

#include <algorithm>

#include "game/game.hpp"

namespace crokinole {

/// How far a player has climbed, and with what help.
struct Ladder {
  /// How many levels have been beaten on each footing.
  std::array<std::size_t, kFootings.size()> beaten{};

  [[nodiscard]] std::size_t on(Footing footing) const { return beaten[index_of(footing)]; }
  /// On any footing. The level after these is the last that may be played.
  [[nodiscard]] std::size_t highest() const { return std::ranges::max(beaten); }
  /// The hardest footing on which the level at this place, from 0, has been beaten, if any.
  [[nodiscard]] std::optional<Footing> best_win_over(std::size_t level) const;
  /// Notes a rated win over a bot. Only a level that was open is a climb.
  void climb(std::string_view bot, Footing footing);

  bool operator==(const Ladder&) const = default;
};

}  // namespace crokinole
