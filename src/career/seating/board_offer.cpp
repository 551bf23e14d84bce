#include "src/career/seating/board_offer.hpp"
#include <algorithm>
#include "physics/boards.hpp"
#include "src/platform/language.hpp"

namespace crokinole {

std::vector<NamedBoard> boards_on_offer(const Settings& settings, const Material& present) {
  std::vector<NamedBoard> boards{
      {tr("Tournament"), tr("Rubber pegs, and rims that grip: a cut throws a disc, and spins it."),
       material_of(Board::tournament)},
      {tr("Waxed"), tr("Fast and lively. A soft touch goes a long way."),
       material_of(Board::waxed)},
      {tr("Old"), tr("Slow, with dead wooden pegs. Takeouts need weight."),
       material_of(Board::old)},
      {tr("Plain"), tr("No throw and no spin: a disc leaves straight from where it is hit."),
       material_of(Board::plain)}};
  if (settings.my_board)
    boards.push_back({tr("My board"), tr("It slides and bounces as you measured."),
                      matched_board(*settings.my_board)});
  if (std::ranges::count(boards, present, &NamedBoard::material) == 0)
    boards.push_back(
        {tr("As last time"), tr("The board as it was tuned or matched before."), present});
  return boards;
}

}  // namespace crokinole
