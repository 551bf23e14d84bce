#pragma once

#include "src/career/practice/practice_recorder.hpp"
#include "src/coach/puzzle.hpp"

namespace crokinole {

/// Those in `assets/puzzles`, mined from the bots' own play.
std::vector<Puzzle> built_in_puzzles();
/// The same for everyone on a date, such as 2026-12-25. None comes again until all have.
Puzzle daily_puzzle(const std::string& date);
/// Its first try is kept by the date, whether or not the puzzle has been met before.
Exercise daily_exercise(const PracticeRecorder& recorder, const std::string& date);
/// The built-in ones, without the one that they would give away.
std::vector<Puzzle> puzzles_besides_the_daily(const std::string& date);

/// Up to ten of these: first those not yet tried, and then those that were missed. Each kind begins
/// after the puzzle that was tried last, so that skipped ones do not bar the way.
std::vector<Exercise> puzzle_set(const PracticeRecorder& recorder, std::vector<Puzzle> puzzles,
                                 const std::string& name);

}  // namespace crokinole
