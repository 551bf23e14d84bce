#pragma once

#include <stop_token>

#include "src/coach/words/terms_words.hpp"

namespace crokinole {

/// A saved game in a few words, for a list.
struct GameSummary {
  /// All are empty if the game cannot be opened.
  std::string players;
  std::string state;
  std::string score;
};

/// What those words are made from.
struct GameOutline {
  static constexpr std::size_t kMembers = 2;

  /// As they are stored. None if the game cannot be opened.
  std::vector<std::string> names;
  struct State {
    Format format;
    Standing standing;
    Scores score{};
    std::optional<Side> claimed;
    std::optional<Side> resigned;
    bool given_up = false;
    TermsMark mark = TermsMark::none;
  } state;
};

GameOutline outline_of(const Game& game);
GameSummary summary_of(const GameOutline& outline);
inline GameSummary summary_of(const Game& game) {
  return summary_of(outline_of(game));
}

struct SummaryRequest {
  static constexpr std::string_view kName = "summary";
  static constexpr std::size_t kMembers = 1;
  using Result = GameOutline;

  /// The bytes of a saved game.
  std::string record;

  [[nodiscard]] Result run(const std::stop_token& stop) const;
};

}  // namespace crokinole
