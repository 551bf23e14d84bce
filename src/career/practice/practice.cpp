#include "src/career/practice/practice.hpp"

#include <fmt/format.h>

#include <charconv>

#include "assets/assets.hpp"
#include "game/position_code.hpp"
#include "src/coach/words/player_words.hpp"

namespace crokinole {

namespace {

PracticeRecord practice_of(const PracticeRecorder& practice_recorder) {
  return load_statistics(practice_recorder.storage, practice_recorder.notices,
                         practice_recorder.profile)
      .practice;
}

void change_practice(const PracticeRecorder& practice_recorder,
                     const std::function<void(PracticeRecord&)>& change) {
  update_statistics(
      practice_recorder.storage, practice_recorder.notices,
      [&](Statistics& stored) { change(stored.practice); }, practice_recorder.profile);
}

/// With its seed. After a merge there may be several, which take their turns.
std::optional<std::pair<Seed, WaitingSet>> set_waiting_at(const PracticeRecord& record,
                                                          const ListedDrill& drill) {
  for (const auto& [seed, set] : record.waiting) {
    if (set.drill == drill.record) return {{seed, set}};
  }
  return std::nullopt;
}

/// Stores a set that has had its last shot, and says how it went.
std::string close_set(const PracticeRecorder& practice_recorder, Seed seed, const WaitingSet& set) {
  const DrillSet done{record_on(set.footing, set.drill), today(),
                      static_cast<int>(std::ranges::count(set.shots, true)), result_time_now(),
                      seed};
  std::string beside;
  change_practice(practice_recorder, [&](PracticeRecord& record) {
    int best = -1;
    for (const DrillSet& earlier : record.sets) {
      if (earlier.drill == done.drill) best = std::max(best, earlier.made);
    }
    if (!finish_set(done, record)) {
      beside = "; it was finished elsewhere first, and that result stands";
    } else if (best >= 0) {
      beside = done.made > best ? ", your best yet" : fmt::format("; your best is {}", best);
    }
  });
  return fmt::format("The set: {} of {}{}{}.", done.made, kSetSize,
                     kFootingSuffixes[index_of(set.footing)], beside);
}

/// `date` is for a daily one.
Exercise counted_puzzle(const PracticeRecorder& practice_recorder, const Puzzle& puzzle,
                        const std::string& name, bool tried,
                        const std::optional<std::string>& date = {}) {
  Exercise exercise = exercise_of(puzzle, name, "Puzzle");
  if (!tried) exercise.stake = Exercise::Stake::first_try;
  exercise.count = [practice_recorder, date, code = position_code(puzzle.position)](bool passed) {
    change_practice(practice_recorder, [&](PracticeRecord& record) {
      const FirstTry attempt{result_time_now(), passed};
      record.puzzles.emplace(code, attempt);
      if (date) record.daily_puzzles.emplace(*date, attempt);
    });
    return std::string();
  };
  return exercise;
}

}  // namespace

std::vector<Exercise> drill_set(const PracticeRecorder& practice_recorder, const ListedDrill& drill,
                                Seed seed) {
  const auto begun = std::make_shared<WaitingSet>(WaitingSet{drill.record});
  if (const auto waiting = set_waiting_at(practice_of(practice_recorder), drill))
    std::tie(seed, *begun) = *waiting;
  const auto count = [practice_recorder, seed, begun](bool passed) {
    begun->shots.push_back(passed);
    begun->footing = std::max(begun->footing, practice_recorder.footing);
    if (std::ssize(begun->shots) == kSetSize) return close_set(practice_recorder, seed, *begun);
    change_practice(practice_recorder,
                    [&](PracticeRecord& record) { keep_waiting(seed, *begun, record); });
    return std::string();
  };
  Random random(seed);
  std::vector<Exercise> set{
      {.drill = drill.drill, .stake = Exercise::Stake::shot_of_set, .count = count}};
  while (std::ssize(set) < kSetSize)
    set.emplace_back(Exercise(set.front())).variation = random.next();
  for (std::size_t shot = 0; shot < begun->shots.size(); ++shot)
    set[shot].made = bool{begun->shots[shot]};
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

DrillResults results_of(const Statistics& statistics, const ListedDrill& drill) {
  DrillResults results;
  if (const auto waiting = set_waiting_at(statistics.practice, drill))
    results.waiting = fmt::format("Play on from shot {}", waiting->second.shots.size() + 1);
  const auto latest = std::ranges::find_if(
      statistics.practice.sets.rbegin(), statistics.practice.sets.rend(), [&](const DrillSet& set) {
        return std::ranges::any_of(kFootings, [&](Footing footing) {
          return set.drill == record_on(footing, drill.record);
        });
      });
  for (const Footing footing : kFootings) {
    const std::string_view help = kFootingSuffixes[index_of(footing)];
    if (const std::vector<int> sets = sets_made(statistics, drill, footing); !sets.empty()) {
      results.lines.push_back(
          fmt::format("Last {}, best {}{}", sets.back(), std::ranges::max(sets), help));
      if (latest->drill == record_on(footing, drill.record)) results.latest_sets = sets;
    } else if (const std::optional<int> tries = drill.fewest_tries(statistics, footing)) {
      results.lines.push_back(tries == 1 ? fmt::format("First time{}", help)
                                         : fmt::format("In {} tries{}", *tries, help));
    }
  }
  return results;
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

Exercise daily_exercise(const PracticeRecorder& practice_recorder, const std::string& date) {
  return counted_puzzle(practice_recorder, daily_puzzle(date), "Daily puzzle",
                        practice_of(practice_recorder).daily_puzzles.contains(date), date);
}

std::vector<Puzzle> puzzles_besides_the_daily(const std::string& date) {
  std::vector<Puzzle> puzzles = built_in_puzzles();
  std::erase(puzzles, daily_puzzle(date));
  return puzzles;
}

std::vector<Exercise> puzzle_set(const PracticeRecorder& practice_recorder,
                                 std::vector<Puzzle> puzzles, const std::string& name) {
  const PracticeRecord record = practice_of(practice_recorder);
  const auto first_try = [&](const Puzzle& puzzle) -> std::optional<FirstTry> {
    const auto found = record.puzzles.find(position_code(puzzle.position));
    return found == record.puzzles.end() ? std::nullopt : std::optional(found->second);
  };
  const auto tried_at = [&](const Puzzle& puzzle) {
    return first_try(puzzle).value_or(FirstTry{}).time;
  };
  if (const auto last = std::ranges::max_element(puzzles, {}, tried_at);
      last != puzzles.end() && tried_at(*last))
    std::rotate(puzzles.begin(), last + 1, puzzles.end());
  std::ranges::stable_sort(puzzles, {}, [&](const Puzzle& puzzle) {
    const std::optional<FirstTry> attempt = first_try(puzzle);
    return attempt ? std::optional(attempt->solved) : std::nullopt;
  });
  puzzles.resize(std::min<std::size_t>(puzzles.size(), kSetSize));
  std::vector<Exercise> set;
  for (const Puzzle& puzzle : puzzles)
    set.push_back(counted_puzzle(practice_recorder, puzzle, name, first_try(puzzle).has_value()));
  return set;
}

}  // namespace crokinole
