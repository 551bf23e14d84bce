#pragma once

#include "src/store/profile.hpp"

namespace crokinole {

/// Adds what a turn says about its player's hand, which is nothing if dice decided it.
void note_shot(RecentShots& recent, const Position& before, const Turn& turn);
/// Those of one player's turns in a game.
RecentShots recent_shots_in(const Game& game, Player player);

/// The hand of a player who has shot like this. With few shots, it is near a modest guess.
Hand measured_hand(const Technique& technique, const RecentShots& recent);
/// Whether the latest timed shots are little better than blind.
bool keeps_missing(const RecentShots& recent);

}  // namespace crokinole
