#include "src/store/practice_record.hpp"

#include "game/value_reader.hpp"
#include "src/store/editable_file.hpp"
#include "src/store/result_time.hpp"
#include "src/store/statistics.hpp"

namespace crokinole {

namespace {

using DrillSets = std::vector<DrillSet>;
using FirstTries = std::map<std::string, FirstTry>;

DrillSet read_set(const Field& item) {
  const std::optional<Field> seed = item.find("seed");
  return {item.at("drill").text(), item.at("date").text(20), item.at("made").integer(0, kSetSize),
          read_result_time(item), seed ? seed->big_integer() : 0};
}

Json json_of_sets(const DrillSets& sets) {
  Json list = Json::array();
  for (const DrillSet& set : sets) {
    Json item{{"drill", set.drill}, {"date", set.date}, {"made", set.made}};
    if (set.time) item["time"] = *set.time;
    if (set.seed != 0) item["seed"] = std::to_string(set.seed);
    list.push_back(item);
  }
  return list;
}

void keep_first(const std::string& key, const FirstTry& attempt, FirstTries& tries) {
  FirstTry& first = tries.try_emplace(key, attempt).first->second;
  if (std::tie(attempt.time, attempt.solved) < std::tie(first.time, first.solved)) first = attempt;
}

void read_tries(LenientReader& file, std::string_view list, std::string_view key,
                FirstTries& tries) {
  file.items(list, [&](const Field& item) {
    keep_first(item.at(key).text(), {read_result_time(item), item.at("solved").boolean()}, tries);
  });
}

Json json_of_tries(const FirstTries& tries, const char* key) {
  Json list = Json::array();
  for (const auto& [name, attempt] : tries) {
    Json item{{key, name}, {"solved", attempt.solved}};
    if (attempt.time) item["time"] = *attempt.time;
    list.push_back(item);
  }
  return list;
}

bool is_finished(Seed seed, const PracticeRecord& record) {
  return std::ranges::any_of(record.sets,
                             [&](const DrillSet& set) { return set.time && set.seed == seed; });
}

DrillSets untimed_sets(DrillSets sets) {
  std::erase_if(sets, [](const DrillSet& set) { return set.time.has_value(); });
  return sets;
}

/// A set that is in one list twice and in the other once ends up there twice.
void add_missing_sets(const DrillSets& other, DrillSets& own) {
  std::multiset<DrillSet> unmatched(own.begin(), own.end());
  for (const DrillSet& set : other) {
    if (unmatched.extract(set).empty()) own.push_back(set);
  }
}

/// In the order of the longer list, whichever that is.
DrillSets united_sets(DrillSets one, DrillSets other) {
  if (one.size() < other.size() || (one.size() == other.size() && one < other)) one.swap(other);
  add_missing_sets(other, one);
  return one;
}

bool holds(const Statistics& statistics, const FirstResult& result) {
  if (const Seed* game = std::get_if<Seed>(&result))
    return std::ranges::count(statistics.games, *game, &GameEntry::game) > 0;
  return std::ranges::count(statistics.practice.sets, std::get<DrillSet>(result)) > 0;
}

/// The sources of `one` that `other` either knows as such, or has never met. If it has only the
/// first result, it may be a later file of that device, or have been merged with it by release 2.0.
auto sources_apart(const Statistics& one, const Statistics& other) {
  auto sources = one.practice.sources;
  std::erase_if(sources, [&](const auto& source) {
    return !other.practice.sources.contains(source.first) && holds(other, source.first);
  });
  return sources;
}

void merge_sets(const Statistics& other, Statistics& own) {
  auto sources = sources_apart(own, other);
  for (const auto& [first, sets] : sources_apart(other, own))
    sources[first] = united_sets(sources[first], sets);

  DrillSets all;
  for (const auto& [first, sets] : sources) all.insert(all.end(), sets.begin(), sets.end());
  add_missing_sets(united_sets(own.practice.sets, other.practice.sets), all);
  std::ranges::stable_sort(
      all, {}, [](const DrillSet& set) { return std::tie(set.date, set.time, set.seed); });
  own.practice.sets = std::move(all);
  own.practice.sources = std::move(sources);
}

}  // namespace

void count_drill(const std::string& name, int tries, PracticeRecord& record) {
  int& best = record.drills.try_emplace(name, tries).first->second;
  best = std::min(best, tries);
}

void keep_waiting(Seed seed, const WaitingSet& set, PracticeRecord& record) {
  if (is_finished(seed, record)) return;
  // Of two that are as far on, the worse stands, so that a copy is no way to shoot again.
  const auto progress = [](const WaitingSet& each) {
    return std::tuple(each.shots.size(), std::ranges::count(each.shots, false), each.footing,
                      each.shots);
  };
  WaitingSet& kept = record.waiting.try_emplace(seed, set).first->second;
  if (progress(kept) < progress(set)) kept = set;
}

bool finish_set(const DrillSet& set, PracticeRecord& record) {
  if (is_finished(set.seed, record)) return false;
  record.waiting.erase(set.seed);
  record.sets.push_back(set);
  return true;
}

void read_practice(LenientReader& file, Statistics& statistics) {
  PracticeRecord& record = statistics.practice;
  file.items("drills", [&](const Field& item) {
    count_drill(item.at("name").text(), item.at("tries").integer(1, 1'000'000'000), record);
  });
  file.items("sets", [&](const Field& item) { record.sets.push_back(read_set(item)); });
  file.items("waiting_sets", [&](const Field& item) {
    WaitingSet set{item.at("drill").text(), read_footing(item.at("footing"))};
    for (const Field& shot : item.at("shots").items(1, kSetSize - 1))
      set.shots.push_back(shot.boolean());
    keep_waiting(item.at("seed").big_integer(), set, record);
  });
  read_tries(file, "puzzles", "position", record.puzzles);
  read_tries(file, "daily_puzzles", "date", record.daily_puzzles);

  bool names_sources = false;
  file.member("set_sources", [&](const Field& /*list*/) { names_sources = true; });
  file.items("set_sources", [&](const Field& item) {
    DrillSets sets;
    const std::optional<Field> game = item.find("first_game");
    for (const Field& set : item.at("sets").items(game ? 0 : 1, SIZE_MAX))
      sets.push_back(read_set(set));
    record.sources.emplace(game ? FirstResult(game->big_integer()) : sets.front(), sets);
  });
  if (names_sources) return;
  const DrillSets untimed = untimed_sets(record.sets);
  if (!statistics.games.empty()) {
    record.sources.emplace(statistics.games.front().game, untimed);
  } else if (!untimed.empty()) {
    record.sources.emplace(untimed.front(), untimed);
  }
}

void write_practice(const PracticeRecord& record, Json& file) {
  for (const char* list : {"drills", "waiting_sets", "set_sources"}) file[list] = Json::array();
  for (const auto& [name, tries] : record.drills)
    file["drills"].push_back({{"name", name}, {"tries", tries}});
  for (const auto& [seed, set] : record.waiting)
    file["waiting_sets"].push_back({{"drill", set.drill},
                                    {"seed", std::to_string(seed)},
                                    {"footing", kFootingNames[index_of(set.footing)]},
                                    {"shots", set.shots}});
  for (const auto& [first, sets] : record.sources) {
    Json& source = file["set_sources"].emplace_back();
    if (const Seed* game = std::get_if<Seed>(&first)) source["first_game"] = std::to_string(*game);
    source["sets"] = json_of_sets(sets);
  }
  file["sets"] = json_of_sets(record.sets);
  file["puzzles"] = json_of_tries(record.puzzles, "position");
  file["daily_puzzles"] = json_of_tries(record.daily_puzzles, "date");
}

void merge_practice(const Statistics& other, Statistics& own) {
  const PracticeRecord& theirs = other.practice;
  PracticeRecord& ours = own.practice;
  merge_sets(other, own);
  std::erase_if(ours.waiting, [&](const auto& set) { return is_finished(set.first, ours); });
  for (const auto& [seed, set] : theirs.waiting) keep_waiting(seed, set, ours);
  for (const auto& [name, tries] : theirs.drills) count_drill(name, tries, ours);
  for (const auto& [code, attempt] : theirs.puzzles) keep_first(code, attempt, ours.puzzles);
  for (const auto& [date, attempt] : theirs.daily_puzzles)
    keep_first(date, attempt, ours.daily_puzzles);
}

}  // namespace crokinole
