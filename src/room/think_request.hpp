#pragma once

#include "ai/bot.hpp"
#include "src/room/situations.hpp"

namespace crokinole {

template <>
inline constexpr std::size_t kMembersOf<Decision> = 7;

/// A bot's decision, and how long it took.
struct Thought {
  static constexpr std::size_t kMembers = 2;
  Decision decision;
  Seconds time = 0;
};

/// Asks a bot for its shot.
struct ThinkRequest {
  static constexpr std::string_view kName = "think";
  static constexpr std::size_t kMembers = 4;
  using Result = Thought;

  std::string bot;
  Thinking thinking;
  Situation situation;
  Seed seed = 0;

  [[nodiscard]] Thought run(const std::stop_token& stop) const;
};

/// Asks for the shot at the game's cursor.
inline ThinkRequest think_request(const Game& game, const Thinking& thinking, Seed seed) {
  return {game.shooter().bot, thinking, situation_at(game, game.cursor), seed};
}

}  // namespace crokinole
