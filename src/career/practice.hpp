#pragma once

#include "src/coach/puzzle.hpp"
#include "src/store/drill_library.hpp"

namespace crokinole {

// Runs of exercises, whose results go into a profile's statistics.

/// Whose results they are, and where they are kept. The storage and notices outlive every screen.
struct Pupil {
  Storage& storage;
  Notices& notices;
  ProfileId profile = kFirstProfile;
  Footing footing = Footing::skill;
};

/// A drill's own layout and then nine others, with one counted try at each.
std::vector<Exercise> drill_set(const Pupil& pupil, const ListedDrill& drill, Seed seed);
/// How many were made in each finished set, oldest first.
std::vector<int> sets_made(const Statistics& statistics, const ListedDrill& drill, Footing footing);

/// Those in `assets/puzzles`, mined from the bots' own play.
std::vector<Puzzle> built_in_puzzles();
/// The same for everyone on a date, such as 2026-12-25. None comes again until all have.
Puzzle daily_puzzle(const std::string& date);

/// How a puzzle's first try went, if it has had one.
std::optional<bool> first_try_at(const Statistics& statistics, const Puzzle& puzzle);
/// Up to ten of these: first those not yet tried, and then those that were missed.
std::vector<Exercise> puzzle_set(const Pupil& pupil, std::vector<Puzzle> puzzles,
                                 const std::string& name);

}  // namespace crokinole
