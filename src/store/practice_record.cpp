#include "src/store/practice_record.hpp"

#include "src/store/statistics.hpp"

namespace crokinole {

void count_drill(const std::string& name, int tries, PracticeRecord& record) {
  int& best = record.drills.try_emplace(name, tries).first->second;
  best = std::min(best, tries);
}

void read_practice(Salvage& file, Statistics& statistics) {
  PracticeRecord& record = statistics.practice;
  file.items("drills", [&](const Field& item) {
    count_drill(item.at("name").text(), item.at("tries").integer(1, 1'000'000'000), record);
  });
  file.items("sets", [&](const Field& item) {
    record.sets.push_back(
        {item.at("drill").text(), item.at("date").text(20), item.at("made").integer(0, kSetSize)});
  });
  file.items("puzzles", [&](const Field& item) {
    record.puzzles.emplace(item.at("position").text(), item.at("solved").boolean());
  });
}

void write_practice(const PracticeRecord& record, Json& file) {
  for (const char* list : {"drills", "sets", "puzzles"}) file[list] = Json::array();
  for (const auto& [name, tries] : record.drills)
    file["drills"].push_back({{"name", name}, {"tries", tries}});
  for (const auto& [drill, date, made] : record.sets)
    file["sets"].push_back({{"drill", drill}, {"date", date}, {"made", made}});
  for (const auto& [code, solved] : record.puzzles)
    file["puzzles"].push_back({{"position", code}, {"solved", solved}});
}

void merge_practice(const Statistics& other, Statistics& own) {
  const PracticeRecord& theirs = other.practice;
  PracticeRecord& ours = own.practice;
  for (const DrillSet& set : theirs.sets) {
    if (std::ranges::count(ours.sets, set) < std::ranges::count(theirs.sets, set))
      ours.sets.push_back(set);
  }
  std::ranges::stable_sort(ours.sets, {}, &DrillSet::date);
  for (const auto& [name, tries] : theirs.drills) count_drill(name, tries, ours);
  ours.puzzles.insert(theirs.puzzles.begin(), theirs.puzzles.end());
}

}  // namespace crokinole
