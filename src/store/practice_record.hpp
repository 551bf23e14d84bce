#pragma once

#include <map>

#include "src/store/own_file.hpp"

namespace crokinole {

inline constexpr int kSetSize = 10;

/// A finished set of a drill.
struct DrillSet {
  /// As record_on gives it.
  std::string drill;
  std::string date;
  int made = 0;
  bool operator==(const DrillSet&) const = default;
};

/// A person's results in drills and puzzles, which are a part of their statistics.
struct PracticeRecord {
  /// The fewest tries that each drill has taken, by its ListedDrill::record.
  std::map<std::string, int> drills;
  /// Oldest first.
  std::vector<DrillSet> sets;
  /// Whether each puzzle was solved at the first try, by its position's code.
  std::map<std::string, bool> puzzles;

  bool operator==(const PracticeRecord&) const = default;
};

struct Statistics;

void count_drill(const std::string& name, int tries, PracticeRecord& record);

/// Fills in `statistics.practice`. The file's games must have been read first.
void read_practice(Salvage& file, Statistics& statistics);
/// Adds the record's members to a statistics file.
void write_practice(const PracticeRecord& record, Json& file);
/// Adds the results that `other` has and `own` lacks. The games that each holds tell where those
/// came from, so this must be done before the games are merged.
void merge_practice(const Statistics& other, Statistics& own);

}  // namespace crokinole
