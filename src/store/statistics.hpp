#pragma once

#include <map>
#include <tuple>

#include "game/score_card.hpp"
#include "src/platform/storage.hpp"
#include "src/settings/profile.hpp"
#include "src/store/ladder.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// A remembered person, or else a bot.
struct Opponent {
  ProfileId profile = kGuest;
  std::string bot;
  bool operator==(const Opponent&) const = default;
  bool operator<(const Opponent& other) const {
    return std::tie(profile, bot) < std::tie(other.profile, other.bot);
  }
};

/// A person's part in one finished game.
struct GameEntry {
  /// A hash of the game's seed and first line of play, which tells it from every other.
  Seed game = 0;
  /// As 2026-12-25.
  std::string date;
  bool won = false;
  ShotCounts counts;
  Footing footing = Footing::dice;
  bool drawn = false;
  std::vector<Opponent> against;

  bool operator==(const GameEntry&) const = default;
};

struct Statistics {
  /// Oldest first.
  std::vector<GameEntry> games;
  Ladder ladder;
  /// The fewest tries that each drill has taken, by its ListedDrill::record.
  std::map<std::string, int> drills;

  bool operator==(const Statistics&) const = default;
};

/// Counts a person's part in a finished game, once. A win may also climb the ladder.
void count_game(const Game& game, Player person, const std::string& date, Statistics& statistics);

void count_drill(const std::string& name, int tries, Statistics& statistics);

struct HeadToHead {
  int won = 0;
  int drawn = 0;
  int lost = 0;
};
std::map<Opponent, HeadToHead> head_to_head(const Statistics& statistics);

/// Each profile has its own.
Statistics load_statistics(Storage& storage, Notices& notices, ProfileId profile = kFirstProfile);

/// Applies a change to what is stored now, so that two running copies lose nothing of each other's.
void update_statistics(Storage& storage, Notices& notices,
                       const std::function<void(Statistics&)>& change,
                       ProfileId profile = kFirstProfile);

}  // namespace crokinole
