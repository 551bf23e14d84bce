#pragma once

#include "game/game.hpp"
#include "src/ui/cards/rival_face.hpp"
#include "src/ui/widgets.hpp"

namespace crokinole {

/// What the players' cards show.
struct CardsReading {
  const GameSetup& setup;
  const Match& match;
  /// This side's card is at the bottom of a column, or first in a row.
  Side own = 0;
  /// Highlighted, and with a disc fewer once its shot is `in_flight`.
  std::optional<Player> shooter;
  bool in_flight = false;
  /// The people who play on other devices, and those of them who are not connected.
  PerPlayer<bool> elsewhere{};
  PerPlayer<bool> absent{};
  /// For a rival's face.
  PerSide<Mood> moods{};
};

/// A card for each side: at both ends of a very wide area, down a high one, or across a low one.
/// Returns where on the canvas each side's 20s lie.
PerSide<Vec2> draw_player_cards(const Ui& ui, Rect area, const CardsReading& reading);

}  // namespace crokinole
