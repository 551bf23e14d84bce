#pragma once

#include <map>
#include <variant>

#include "game/json_fwd.hpp"
#include "game/json_reader.hpp"
#include "game/technique.hpp"
#include "physics/random.hpp"
#include "src/store/result_time.hpp"

namespace crokinole {

inline constexpr int kSetSize = 10;

/// A finished set of a drill.
struct DrillSet {
  /// As record_on gives it.
  std::string drill;
  std::string date;
  int made = 0;
  ResultTime time;
  /// The seed that it was begun with, if it has a time.
  Seed seed = 0;
  bool operator==(const DrillSet&) const = default;
  bool operator<(const DrillSet& other) const {
    return std::tie(date, time, seed, drill, made) <
           std::tie(other.date, other.time, other.seed, other.drill, other.made);
  }
};

/// What a file of release 2.0 begins with: a game, or a set if it has no games.
using FirstResult = std::variant<Seed, DrillSet>;

/// A set that has been begun.
struct WaitingSet {
  /// Its ListedDrill::record.
  std::string drill;
  /// The easiest that any of its shots had.
  Footing footing = Footing::skill;
  /// Whether each so far was made.
  std::vector<bool> shots;
  bool operator==(const WaitingSet&) const = default;
};

struct FirstTry {
  ResultTime time;
  bool solved = false;
  bool operator==(const FirstTry&) const = default;
};

/// A person's results in drills and puzzles, which are a part of their statistics.
struct PracticeRecord {
  /// The fewest tries that each drill has taken, by its ListedDrill::record.
  std::map<std::string, int> drills;
  /// Oldest first.
  std::vector<DrillSet> sets;
  /// By the seed of their layouts.
  std::map<Seed, WaitingSet> waiting;
  /// By the position's code.
  std::map<std::string, FirstTry> puzzles;
  /// By date.
  std::map<std::string, FirstTry> daily_puzzles;
  /// Those of `sets` that have no time, by the first result of the file that they came in. That
  /// tells one device's sets from another's equal ones.
  std::map<FirstResult, std::vector<DrillSet>> sources;

  bool operator==(const PracticeRecord&) const = default;
};

class LenientReader;
struct Statistics;

void count_drill(const std::string& name, int tries, PracticeRecord& record);
/// Notes how far a set has come, unless it is known to have come further, or to its end.
void keep_waiting(Seed seed, const WaitingSet& set, PracticeRecord& record);
/// Returns false, and changes nothing, if the set with that seed is finished already.
bool finish_set(const DrillSet& set, PracticeRecord& record);

/// Fills in `statistics.practice`. The file's games must have been read first.
void read_practice(LenientReader& file, Statistics& statistics);
/// Adds the record's members to a statistics file.
void write_practice(const PracticeRecord& record, Json& file);
/// Adds the results that `other` has and `own` lacks, with the same outcome either way round. The
/// games that each holds tell where those came from, so this comes before the games are merged.
void merge_practice(const Statistics& other, Statistics& own);

}  // namespace crokinole
