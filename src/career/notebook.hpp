#pragma once

#include "src/coach/habits.hpp"
#include "src/coach/puzzle.hpp"
#include "src/platform/storage.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// What the coach made of one player's shots in one finished game.
struct Study {
  static constexpr std::size_t kMembers = 3;
  /// Its autosave.
  std::string game;
  /// With no hits for a game that was someone else's.
  HabitRecord habits;
  /// From their costliest choices.
  std::vector<Puzzle> puzzles;

  bool operator==(const Study&) const = default;
};

/// A profile's studies, in the order made. They can all be made again from the games.
std::vector<Study> load_notebook(Storage& storage, Notices& notices, ProfileId profile);
void add_to_notebook(Storage& storage, Notices& notices, ProfileId profile, const Study& study);

}  // namespace crokinole
