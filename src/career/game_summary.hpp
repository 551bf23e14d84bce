#pragma once

#include <stop_token>

#include "game/game.hpp"

namespace crokinole {

/// A saved game in a few words, for a list.
struct GameSummary {
  static constexpr std::size_t kMembers = 3;
  /// Empty if the game cannot be opened.
  std::string players;
  std::string state;
  std::string score;
};

GameSummary summary_of(const Game& game);

struct SummaryRequest {
  static constexpr std::string_view kName = "summary";
  static constexpr std::size_t kMembers = 1;
  using Result = GameSummary;

  /// The bytes of a saved game.
  std::string record;

  [[nodiscard]] Result run(const std::stop_token& stop) const;
};

}  // namespace crokinole
