#include "src/room/situations.hpp"
#include <algorithm>
#include "ai/judgement.hpp"

namespace crokinole {

Bot bot_of(const Controller& who) {
  Bot bot = find_bot(who.bot).value_or(strongest_bot());
  if (who.ghost)
    bot = {.name = kGhostBot,
           .hand = who.ghost->hand,
           .thinking = thinking_with(who.ghost->judgement, Style::balanced, who.ghost->spot)};
  if (who.samples > 0) bot.thinking.simulations = who.samples;
  if (const auto style = std::ranges::find(kStyleNames, who.style); style != kStyleNames.end())
    bot.thinking.style = static_cast<Style>(style - kStyleNames.begin());
  return bot;
}

Situation situation_at(const Game& game, NodeId node) {
  const auto& [standing, position] = game.tree.match(node);
  Situation situation{.position = position,
                      .material = game.setup.material,
                      .game = GameContext{game.setup.format, standing}};
  for (Player player = 0; player < kMaxPlayers; ++player) {
    const Controller& who = game.setup.players[player];
    situation.hands[player] = who.hand;
    if (!who.is_person()) situation.choosing[player] = choosing_of(bot_of(who));
  }
  return situation;
}

}  // namespace crokinole
