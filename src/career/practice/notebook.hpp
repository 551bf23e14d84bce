#pragma once

#include "src/coach/habits.hpp"
#include "src/coach/puzzle.hpp"
#include "src/platform/storage.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// What the coach made of one player's shots in one finished game.
struct Study {
  static constexpr std::size_t kMembers = 4;
  /// Its autosave.
  std::string game;
  /// With no hits for a game that was someone else's.
  HabitRecord habits;
  /// From their costliest choices.
  std::vector<Puzzle> puzzles;
  /// Release 2 took a stranger's shots in a watched game for the player's, so its studies, which
  /// lack this, are made again.
  bool by_terms = false;

  bool operator==(const Study&) const = default;
};

/// A profile's studies, in the order made. They can all be made again from the games.
std::vector<Study> load_notebook(Storage& storage, Notices& notices, ProfileId profile);
/// A game has one study. The one that is there stays, unless only the new one is `by_terms`.
void add_to_notebook(Storage& storage, Notices& notices, ProfileId profile,
                     const std::vector<Study>& studies);

StoredName notebook_file(ProfileId number);

}  // namespace crokinole
