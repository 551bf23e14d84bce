#pragma once

#include <map>

#include "game/score_card.hpp"
#include "src/platform/storage.hpp"
#include "src/store/daily_record.hpp"
#include "src/store/notices.hpp"
#include "src/store/practice_record.hpp"
#include "src/store/profile.hpp"
#include "src/store/profiles_file.hpp"
#include "src/store/result_time.hpp"
#include "src/store/tour_record.hpp"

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

/// An opponent's rating, and its deviation, when a game was played.
struct Opposition {
  double rating = 0;
  double deviation = 0;
  bool operator==(const Opposition&) const = default;
};

/// Where a person came in a tournament.
struct TournamentPlace {
  std::string date;
  int place = 1;
  int entrants = 1;
  ResultTime time;
  /// The venue whose cup it was.
  std::optional<Venue> cup;
  auto operator<=>(const TournamentPlace&) const = default;
};

/// A person's part in one finished game.
struct GameEntry {
  /// What tells its game from every other.
  Seed game = 0;
  /// As 2026-12-25.
  std::string date;
  bool won = false;
  ShotCounts counts;
  Footing footing = Footing::dice;
  bool drawn = false;
  std::vector<Opponent> against;
  /// Only for a rated game.
  std::optional<Opposition> rated;
  ResultTime time;
  /// Where there is no time: its place among that day's games, on the device where it was played.
  int order = 0;

  bool operator==(const GameEntry&) const = default;
};

struct Statistics {
  /// Oldest first, in an order that is the same on every device that has them.
  std::vector<GameEntry> games;
  TourRecord tour;
  DailyRecord daily;
  PracticeRecord practice;
  /// Oldest first.
  std::vector<TournamentPlace> tournaments;

  [[nodiscard]] bool has_won_cup(Venue venue) const;
  [[nodiscard]] bool has_results() const { return *this != Statistics{}; }
  bool operator==(const Statistics&) const = default;
};

/// False, and no change, if that game is there already.
bool add_game(Statistics& statistics, GameEntry entry);

/// Adds what `other` has and `own` lacks. Doing so again changes nothing, and the other way round
/// has the same outcome.
void merge_statistics(const Statistics& other, Statistics& own);

struct HeadToHead {
  int won = 0;
  int drawn = 0;
  int lost = 0;
};
/// A person is listed once, by the id that they have in `profiles`.
std::map<Opponent, HeadToHead> head_to_head(const Statistics& statistics,
                                            const Profiles& profiles = {});

/// A statistics file from elsewhere, and whose it says it is. Release 2's do not say.
struct OwnedStatistics {
  Statistics statistics;
  std::optional<ProfileId> owner;
};
OwnedStatistics statistics_in(const std::string& text, Notices& notices);

/// Each profile has its own, which any of its ids leads to.
Statistics load_statistics(Storage& storage, Notices& notices, ProfileId profile = kFirstProfile);

/// Applies a change to what is stored now, so that two running copies lose nothing of each other's.
void update_statistics(Storage& storage, Notices& notices,
                       const std::function<void(Statistics&)>& change,
                       ProfileId profile = kFirstProfile);

}  // namespace crokinole
