#pragma once

#include "ai/situation.hpp"
#include "game/game.hpp"
#include "src/platform/packing.hpp"

namespace crokinole {

template <>
inline constexpr std::size_t kMembersOf<Position> = 6;
template <>
inline constexpr std::size_t kMembersOf<Situation> = 4;

/// What a bot or the coach knows at a point in a game.
inline Situation situation_at(const Game& game, NodeId node) {
  const auto& [standing, position] = game.tree.match(node);
  Situation situation{.position = position,
                      .material = game.setup.material,
                      .game = GameContext{game.setup.format, standing}};
  for (Player player = 0; player < kMaxPlayers; ++player)
    situation.hands[player] = game.setup.players[player].hand;
  return situation;
}

}  // namespace crokinole
