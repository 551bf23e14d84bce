#pragma once

#include "src/career/practice/practice_recorder.hpp"
#include "src/coach/exercise.hpp"
#include "src/store/drill_library.hpp"

namespace crokinole {

/// A drill as it is shown: a built-in one in the player's language, and their own as they typed it.
Drill worded(const ListedDrill& listed);

/// A drill's own layout and then nine others, with one counted try at each. It is the set that is
/// waiting, if there is one, and else a new one from `seed`.
std::vector<Exercise> drill_set(const PracticeRecorder& recorder, const ListedDrill& drill,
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

}  // namespace crokinole
