#pragma once

#include "ai/bot.hpp"
#include "game/game.hpp"
#include "src/platform/packing.hpp"

namespace crokinole {

template <>
inline constexpr std::size_t kMembersOf<Position> = 6;
template <>
inline constexpr std::size_t kMembersOf<Situation> = 5;

/// The bot that holds a seat, with its style and its sample budget. A saved game may name one that
/// this release does not have, and then gets the strongest, or no style.
Bot bot_of(const Controller& who);

/// What a bot or the coach knows at a point in a game.
Situation situation_at(const Game& game, NodeId node);

}  // namespace crokinole
