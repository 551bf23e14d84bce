#include "src/career/practice.hpp"

#include <fmt/format.h>

#include <charconv>

#include "assets/assets.hpp"
#include "game/position_code.hpp"

namespace crokinole {

std::vector<Exercise> drill_set(const Pupil& pupil, const ListedDrill& drill, Seed seed) {
  const std::string record = record_on(pupil.footing, drill.record);
  const auto tries = std::make_shared<std::vector<bool>>();
  const auto count = [pupil, record, tries](bool passed) -> std::string {
    tries->push_back(passed);
    if (std::ssize(*tries) != kSetSize) return "";
    const auto made = static_cast<int>(std::ranges::count(*tries, true));
    std::optional<int> best;
    const auto keep = [&](Statistics& statistics) {
      for (const DrillSet& set : statistics.practice.sets) {
        if (set.drill == record) best = std::max(best.value_or(0), set.made);
      }
      statistics.practice.sets.push_back({record, today(), made});
    };
    update_statistics(pupil.storage, pupil.notices, keep, pupil.profile);
    const std::string beside =
        !best ? "" : (made > *best ? ", your best yet" : fmt::format("; your best is {}", *best));
    return fmt::format("The set: {} of {}{}.", made, kSetSize, beside);
  };
  Random random(seed);
  std::vector<Exercise> set{{.drill = drill.drill, .record = drill.record, .count = count}};
  while (std::ssize(set) < kSetSize)
    set.emplace_back(Exercise(set.front())).variation = random.next();
  return set;
}

std::vector<int> sets_made(const Statistics& statistics, const ListedDrill& drill,
                           Footing footing) {
  const std::string record = record_on(footing, drill.record);
  std::vector<int> made;
  for (const DrillSet& set : statistics.practice.sets) {
    if (set.drill == record) made.push_back(set.made);
  }
  return made;
}

std::vector<Puzzle> built_in_puzzles() {
  Document document(asset("puzzles/self-play.json"));
  std::vector<Puzzle> puzzles;
  for (const Field& item : document.root().at("puzzles").items(1, SIZE_MAX))
    puzzles.push_back(read_puzzle(item));
  return puzzles;
}

Puzzle daily_puzzle(const std::string& date) {
  const auto part = [&](std::size_t first, std::size_t length) {
    int number = 0;
    std::from_chars(date.data() + first, date.data() + first + length, number);
    return number;
  };
  const std::chrono::sys_days day = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
  const std::vector<Puzzle> puzzles = built_in_puzzles();
  // Backwards, as sets of puzzles go forwards.
  return puzzles[puzzles.size() - 1 -
                 static_cast<std::size_t>(std::abs(day.time_since_epoch().count())) %
                     puzzles.size()];
}

std::optional<bool> first_try_at(const Statistics& statistics, const Puzzle& puzzle) {
  const auto found = statistics.practice.puzzles.find(position_code(puzzle.position));
  return found == statistics.practice.puzzles.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Exercise> puzzle_set(const Pupil& pupil, std::vector<Puzzle> puzzles,
                                 const std::string& name) {
  const Statistics statistics = load_statistics(pupil.storage, pupil.notices, pupil.profile);
  std::ranges::stable_sort(puzzles, {},
                           [&](const Puzzle& puzzle) { return first_try_at(statistics, puzzle); });
  puzzles.resize(std::min<std::size_t>(puzzles.size(), kSetSize));
  std::vector<Exercise> set;
  for (const Puzzle& puzzle : puzzles) {
    set.emplace_back(exercise_of(puzzle, name, "Puzzle")).count =
        [pupil, code = position_code(puzzle.position)](bool passed) {
          update_statistics(
              pupil.storage, pupil.notices,
              [&](Statistics& stored) { stored.practice.puzzles.emplace(code, passed); },
              pupil.profile);
          return std::string();
        };
  }
  return set;
}

}  // namespace crokinole
