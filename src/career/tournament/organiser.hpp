#pragma once

#include "src/career/tournament/fixture_games.hpp"
#include "src/platform/jobs.hpp"

namespace crokinole {

/// Runs the stored tournament: it plays the bots' games as they fall due, and finds people theirs.
class Organiser {
 public:
  Organiser(Storage& storage, Notices& notices, Jobs& jobs);

  /// Returns whether bots are playing. It first gives people the roster's names, and withdraws any
  /// who have been removed from it.
  bool update(const Roster& roster, const Settings& settings);
  /// For when another screen may have changed it.
  void reload();
  void withdraw(std::size_t entrant);
  [[nodiscard]] const std::optional<Tournament>& tournament() const { return tournament_; }

  struct Seating {
    Game game;
    StoredName autosave;
  };
  /// A due game as it was left, or else a new one.
  Seating game_for(std::size_t fixture, const Roster& roster, const Settings& settings);

 private:
  void follow(const Roster& roster);
  /// To the tournament on show, and not to one that another copy has begun since.
  void change(const std::function<void(Tournament&)>& edit);

  Storage& storage_;
  Notices& notices_;
  std::optional<Tournament> tournament_;
  Job<BotGameRequest> job_;
  Seed playing_ = 0;
  /// A result could not be stored, so playing on would only play that game again.
  bool stuck_ = false;
  bool roster_followed_ = false;
};

}  // namespace crokinole
