#pragma once

#include <map>

#include "game/score_card.hpp"
#include "src/platform/storage.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// A person's part in one finished game.
struct GameEntry {
  /// A hash of the game's seed and first line of play, which tells it from every other.
  Seed game = 0;
  /// As 2026-12-25.
  std::string date;
  bool won = false;
  ShotCounts counts;

  bool operator==(const GameEntry&) const = default;
};

struct Statistics {
  /// Oldest first.
  std::vector<GameEntry> games;
  /// How many levels of the ladder have been beaten.
  std::size_t ladder = 0;
  /// The fewest tries that each drill has taken, by its ListedDrill::record.
  std::map<std::string, int> drills;

  bool operator==(const Statistics&) const = default;
};

/// Counts a finished game with exactly one person in it, once. A win may also climb the ladder.
void count_game(const Game& game, const std::string& date, Statistics& statistics);

void count_drill(const std::string& name, int tries, Statistics& statistics);

Statistics load_statistics(Storage& storage, Notices& notices);

/// Applies a change to what is stored now, so that two running copies lose nothing of each other's.
void update_statistics(Storage& storage, Notices& notices,
                       const std::function<void(Statistics&)>& change);

}  // namespace crokinole
