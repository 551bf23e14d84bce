#include "src/room/turns.hpp"

namespace crokinole {

std::vector<News> news_of_turn(const Game& game, Trace trace, std::optional<Thought> thought) {
  const Turn& turn = game.tree.turn(game.cursor);
  const Position counted = position_to_count(
      game.setup.format, game.tree.before(game.cursor).standing, turn.ruling.next);
  std::vector<News> all{news::TurnPlayed{turn, std::move(trace), std::move(thought)}};
  if (counted.round_over())
    all.emplace_back(news::RoundEnded{game.cursor, counted, round_points(counted)});
  if (const Standing& standing = game.match().standing; standing.over)
    all.emplace_back(event::GameEnded{standing.contenders});
  return all;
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
