#pragma once

#include "src/coach/puzzle.hpp"
#include "src/store/drill_library.hpp"

namespace crokinole {

// Runs of exercises, whose results go into a profile's statistics.

/// Whose results they are, and where they are kept. The storage and notices outlive every screen.
struct PracticeRecorder {
  Storage& storage;
  Notices& notices;
  ProfileId profile = kGuest;
  Footing footing = Footing::skill;
};

/// A drill's own layout and then nine others, with one counted try at each. It is the set that is
/// waiting, if there is one, and else a new one from `seed`.
std::vector<Exercise> drill_set(const PracticeRecorder& practice_recorder, const ListedDrill& drill,
                                Seed seed);
/// How many were made in each finished set, oldest first.
std::vector<int> sets_made(const Statistics& statistics, const ListedDrill& drill, Footing footing);
/// What there is to say of a drill: a set that waits, and the results on each footing.
struct DrillResults {
  /// Empty if none is waiting.
  std::string waiting;
  /// A line for each footing that has any, which names it.
  std::vector<std::string> lines;
  /// The sets on the footing of the latest, oldest first.
  std::vector<int> latest_sets;
};
DrillResults results_of(const Statistics& statistics, const ListedDrill& drill);

/// Those in `assets/puzzles`, mined from the bots' own play.
std::vector<Puzzle> built_in_puzzles();
/// The same for everyone on a date, such as 2026-12-25. None comes again until all have.
Puzzle daily_puzzle(const std::string& date);
/// Its first try is kept by the date, whether or not the puzzle has been met before.
Exercise daily_exercise(const PracticeRecorder& practice_recorder, const std::string& date);
/// The built-in ones, without the one that they would give away.
std::vector<Puzzle> puzzles_besides_the_daily(const std::string& date);

/// Up to ten of these: first those not yet tried, and then those that were missed. Each kind begins
/// after the puzzle that was tried last, so that skipped ones do not bar the way.
std::vector<Exercise> puzzle_set(const PracticeRecorder& practice_recorder,
                                 std::vector<Puzzle> puzzles, const std::string& name);

}  // namespace crokinole
