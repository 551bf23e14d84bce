#include "src/coach/words/board_words.hpp"

#include <cmath>

#include "rules/zones.hpp"
#include "src/platform/language.hpp"

namespace crokinole {

std::string disc_words(const Disc& disc, Side own, Seat seat) {
  constexpr int kHours = 12;
  const Radians clockwise = angle_of(-seat_direction(seat)) - angle_of(disc.at);
  const long hour = (std::lround(kHours * clockwise / (2 * kPi)) + 2L * kHours - 1) % kHours + 1;
  const Message whose = disc.side == own ? msg("Yours") : msg("Theirs");
  if (glm::length(disc.at) < kHoleRadius + kDiscDiameter)
    return tr("{whose}, by the hole, at {hour} o'clock", whose, hour);
  return tr("{whose}, in the {points}, at {hour} o'clock", whose, zone_points(disc.at), hour);
}

std::string count_words(const GameSetup& setup, const Position& position, Player viewer) {
  const Scores points = round_points(position);
  std::string words;
  for (Side side = 0; side < position.lineup().sides; ++side)
    words += tr("{subject}: {cause}", name_of(setup, side), points[side]) + ". ";
  return words +
         tr_n("You have {count} disc left.", "You have {count} discs left.", position.left[viewer]);
}

std::string board_words(const GameSetup& setup, const Position& position, Player viewer) {
  const Lineup& lineup = position.lineup();
  std::string words = count_words(setup, position, viewer);
  if (const std::optional<Player> last = hammer(position))
    words += " " + tr("{subject}: {cause}", msg("Hammer"), name_of(setup.players[*last], 30)) + ".";
  if (position.discs.empty()) return words + " " + tr("The board is empty.");
  for (const bool own : {false, true}) {
    for (const Disc& disc : position.discs) {
      if ((disc.side == lineup.side[viewer]) == own)
        words += " " + disc_words(disc, lineup.side[viewer], lineup.seat[viewer]) + ".";
    }
  }
  return words;
}

}  // namespace crokinole
