#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "src/coach/puzzle.hpp"
#include "src/store/daily_record.hpp"

namespace crokinole {

/// A game of one turn. It has the players' names, and nothing else of theirs but how they shot.
struct SharedShot {
  Game game;

  bool operator==(const SharedShot&) const = default;
};
SharedShot shared_shot(const Game& game, NodeId turn);

/// A position, with where its game stands and who plays it.
struct SharedTable {
  Position position;
  /// Of a usual game, or 0 for a round by itself.
  int round = 0;
  Scores score{};
  /// Empty for a player whom nobody named.
  PerPlayer<std::string> names;

  /// That a side can have before this round.
  [[nodiscard]] Points highest_score() const;
  /// Whether it holds nothing but its position.
  [[nodiscard]] bool bare() const { return *this == SharedTable{position}; }
  bool operator==(const SharedTable&) const = default;
};
/// A score goes along only from a usual game's own rounds, as it would mean something else in
/// those.
SharedTable shared_table(const GameSetup& setup, const Match& match);

/// A day's five shots, with a score to beat.
struct DailyChallenge {
  DailyResult result;
  /// Empty for a player who has none.
  std::string name;
  bool operator==(const DailyChallenge&) const = default;
};

/// What a link can hold. It is all after the `#`, so it never reaches a server.
using Shared = std::variant<Position, Puzzle, SharedShot, SharedTable, DailyChallenge, Ghost>;

/// `site` is the address of a browser build.
std::string link_to(std::string_view site, const Shared& shared);
/// From a link, or a position code by itself. Throws InputError.
Shared read_shared(std::string_view text);
/// Where it starts. Throws InputError if it holds no one position.
SharedTable table_in(const Shared& shared);

}  // namespace crokinole
