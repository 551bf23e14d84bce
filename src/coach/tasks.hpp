#pragma once

#include <cstdint>

#include "game/game.hpp"

namespace crokinole {

/// Something that a player can do, again and again, in a game of singles.
enum class Deed : std::uint8_t {
  // Shots.
  open_twenty,
  twenty_off_a_hit,
  takeout,
  double_takeout,
  /// A takeout that leaves the shooter on the board.
  hit_and_stay,
  /// A takeout of a disc that had little lane to it.
  dig_out,
  /// A hit that leaves the opponent little lane to the shooter.
  hide,
  /// The opponent fouls, with a disc to hit.
  force_a_foul,
  // Rounds.
  round_with_no_foul,
  round_with_two_discs_left,
  round_with_more_twenties,
  round_won_without_the_hammer,
  round_won,
};

/// What earns a star: a deed, so many times in one game.
struct StarTask {
  Deed deed = Deed::takeout;
  int times = 1;
};

/// On the line of play that leads to the game's cursor.
int times_done(Deed deed, const Game& game, Player player);
/// "Take out 3 discs".
Message title_of(const StarTask& task);

}  // namespace crokinole
