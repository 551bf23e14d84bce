#pragma once

#include "game/game.hpp"
#include "src/ui/ui.hpp"

namespace crokinole {

/// A card for each side, with side `own` at the bottom. `shooter` is highlighted, and has a disc
/// fewer once its shot is `in_flight`. Returns where on the canvas each side's next 20 will lie.
PerSide<Vec2> draw_player_cards(const Ui& ui, Rect column, const GameSetup& setup,
                                const Match& match, Side own, std::optional<Player> shooter,
                                bool in_flight);

/// With more than two players, each one's name on the rail at their seat.
void draw_seat_names(const Ui& ui, const BoardView& view, const GameSetup& setup,
                     std::optional<Player> shooter);

}  // namespace crokinole
