#include "src/store/ladder.hpp"

#include "ai/bot.hpp"

namespace crokinole {

namespace {

/// A game that was begun with release 1.0 has these, and still counts.
constexpr std::array<Hand, kLevels> kFirstHands{
    {{4.1, 0.172}, {2.75, 0.125}, {1.9, 0.095}, {1.54, 0.085}, {1.3, 0.075}}};

}  // namespace

Footing footing_in(const Game& game, Player player) {
  std::optional<Footing> easiest;
  for (const NodeId node : game.tree.line_to(game.cursor)) {
    const Turn& turn = game.tree.turn(node);
    if (!turn.forfeited() && game.tree.before(node).position.player() == player)
      easiest = std::max(easiest.value_or(Footing::skill), footing_of(turn.technique, turn.hand));
  }
  const Controller& who = game.setup.players[player];
  return easiest.value_or(footing_of(who.technique, who.hand));
}

std::optional<std::size_t> climb_at_stake(const Game& game, const Ladder& ladder) {
  const GameSetup& setup = game.setup;
  const std::optional<Player> person = only_person(setup);
  if (!person || setup.format.mode != Mode::singles || game.assisted || setup.start ||
      !setup.players[1 - *person].style.empty())
    return std::nullopt;
  const auto level = static_cast<std::size_t>(
      std::ranges::find(levels(), setup.players[1 - *person].bot, &Bot::name) - levels().begin());
  if (level >= kLevels || level > ladder.highest() || level < ladder.on(footing_in(game, *person)))
    return std::nullopt;
  const bool untuned = std::ranges::all_of(game.tree.line_to(game.cursor), [&](NodeId node) {
    const Turn& turn = game.tree.turn(node);
    return turn.forfeited() || game.tree.before(node).position.player() == person ||
           ((turn.hand == levels()[level].hand || turn.hand == kFirstHands[level]) &&
            turn.samples == 0);
  });
  return untuned ? std::optional(level + 1) : std::nullopt;
}

}  // namespace crokinole
