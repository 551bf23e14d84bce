#include "src/career/practice/puzzle_sets.hpp"

#include "assets/assets.hpp"
#include "game/position_code.hpp"
#include "src/platform/calendar.hpp"
#include "src/platform/language.hpp"
#include "src/store/result_time.hpp"

namespace crokinole {

namespace {

/// `date` is for a daily one.
Exercise counted_puzzle(const PracticeRecorder& recorder, const Puzzle& puzzle,
                        const std::string& name, bool tried,
                        const std::optional<std::string>& date = {}) {
  Exercise exercise = exercise_of(puzzle, name, tr("Puzzle"));
  if (!tried) exercise.stake = Exercise::Stake::first_try;
  exercise.count = [recorder, date, code = position_code(puzzle.position)](bool passed) {
    recorder.change([&](PracticeRecord& record) {
      const FirstTry attempt{result_time_now(), passed};
      record.puzzles.emplace(code, attempt);
      if (date) record.daily_puzzles.emplace(*date, attempt);
    });
    return std::string();
  };
  return exercise;
}

}  // namespace

std::vector<Puzzle> built_in_puzzles() {
  Document document(asset("puzzles/self-play.json"));
  std::vector<Puzzle> puzzles;
  for (const Field& item : document.root().at("puzzles").items(1, SIZE_MAX))
    puzzles.push_back(read_puzzle(item));
  return puzzles;
}

Puzzle daily_puzzle(const std::string& date) {
  const Day day = day_in(date).value_or(Day());
  const std::vector<Puzzle> puzzles = built_in_puzzles();
  // Backwards, as sets of puzzles go forwards.
  return puzzles[puzzles.size() - 1 -
                 static_cast<std::size_t>(std::abs(day.time_since_epoch().count())) %
                     puzzles.size()];
}

Exercise daily_exercise(const PracticeRecorder& recorder, const std::string& date) {
  return counted_puzzle(recorder, daily_puzzle(date), tr("Daily puzzle"),
                        recorder.record().daily_puzzles.contains(date), date);
}

std::vector<Puzzle> puzzles_besides_the_daily(const std::string& date) {
  std::vector<Puzzle> puzzles = built_in_puzzles();
  std::erase(puzzles, daily_puzzle(date));
  return puzzles;
}

std::vector<Exercise> puzzle_set(const PracticeRecorder& recorder, std::vector<Puzzle> puzzles,
                                 const std::string& name) {
  const PracticeRecord record = recorder.record();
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
    set.push_back(counted_puzzle(recorder, puzzle, name, first_try(puzzle).has_value()));
  return set;
}

}  // namespace crokinole
