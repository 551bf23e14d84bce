#pragma once

#include "src/store/profile.hpp"

namespace crokinole {

/// What a shot was meant to be. A flick has no separate intention, except that on an empty board it
/// is taken for an open 20, unless it plainly was not.
std::optional<Shot> meant_shot(const Position& before, const Turn& turn);

/// How a shot left: anticlockwise of its line, and heavier, as the logarithm of speed.
struct ShotError {
  Degrees angle = 0;
  double speed = 0;
};
ShotError error_of_shot(const Shot& meant, const Shot& executed);

/// What a turn says about its player's hand. Nothing if dice decided it.
std::optional<Miss> miss_of(const Position& before, const Turn& turn);
/// Adds one, and forgets the oldest beyond kMostMisses.
void add_miss(Misses& misses, Miss miss);
/// Those of one player's turns in a game that were released in this way.
Misses misses_in(const Game& game, Player player, Release release);

/// The hand of a player who has missed like this. With few misses, it is near a modest guess.
Hand measured_hand(const Technique& technique, const Misses& misses);
/// Whether the latest timed shots are little better than blind.
bool keeps_missing(const Misses& misses);

}  // namespace crokinole
