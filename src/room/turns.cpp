#include "src/room/turns.hpp"

#include "rules/placement.hpp"

namespace crokinole {

bool must_forfeit(const Game& game) {
  const Position& position = game.match().position;
  const FreeArc arc(position);
  return game.setup.players[position.player()].is_person() ? arc.full() : arc.blocked();
}

ThinkRequest bot_request(const Game& game) {
  Thinking thinking = bot_of(game.shooter()).thinking;
  thinking.depth = game.setup.search.depth.value_or(thinking.depth);
  thinking.craft = game.setup.search.craft.value_or(thinking.craft);
  return think_request(game, thinking, seed_for(game, Purpose::bot));
}

std::optional<NodeId> last_own_turn(const Game& game) {
  const GameTree& tree = game.tree;
  for (NodeId node = game.cursor; node != kRoot; node = tree.parent(node)) {
    if (game.setup.players[tree.before(node).position.player()].is_person() &&
        !tree.turn(node).forfeited())
      return node;
  }
  return std::nullopt;
}

}  // namespace crokinole
