#include "src/store/ladder.hpp"

#include "ai/bot.hpp"

namespace crokinole {

bool counts_for_ladder(const Game& game, std::size_t beaten) {
  const GameSetup& setup = game.setup;
  const std::optional<Player> person = only_person(setup);
  if (!person || beaten >= kLevels || setup.format.mode != Mode::singles || game.assisted ||
      setup.start)
    return false;
  const Bot& next = levels()[beaten];
  if (setup.players[1 - *person].bot != next.name) return false;
  return std::ranges::all_of(game.tree.line_to(game.cursor), [&](NodeId node) {
    const Turn& turn = game.tree.turn(node);
    return turn.forfeited() || game.tree.before(node).position.player() == person ||
           (turn.hand == next.hand && turn.samples == 0);
  });
}

}  // namespace crokinole
