#include "src/career/practice/notebook.hpp"

#include <fmt/format.h>

#include "src/store/editable_file.hpp"
#include "src/store/profiles_file.hpp"

namespace crokinole {

namespace {

EditableFile notebook_of(Storage& storage, ProfileId profile) {
  return {notebook_file(file_owner(storage, profile).number), "crokinole-notebook"};
}

std::vector<Study> read_studies(LenientReader& file) {
  constexpr int kMostShots = 1'000'000;
  std::vector<Study> studies;
  file.items("studies", [&](const Field& item) {
    Study study{item.at("game").text(), {item.at("hits").integer(0, kMostShots)}};
    for (std::size_t habit = 0; habit < kHabits.size(); ++habit) {
      if (const std::optional<Field> found = item.find(kHabits[habit].name))
        study.habits.evidence[habit] = {found->at("cases").integer(0, kMostShots),
                                        found->at("cost").number({0, kMostShots}),
                                        found->at("contrary").integer(0, kMostShots)};
    }
    for (const Field& puzzle : item.at("puzzles").items(0, 100))
      study.puzzles.push_back(read_puzzle(puzzle));
    study.by_terms = item.flag("by_terms");
    studies.push_back(study);
  });
  return studies;
}

Json fields_of(const std::vector<Study>& studies) {
  Json list = Json::array();
  for (const Study& study : studies) {
    Json item{{"game", study.game}, {"hits", study.habits.hits}, {"puzzles", Json::array()}};
    for (std::size_t habit = 0; habit < kHabits.size(); ++habit) {
      if (const Evidence& each = study.habits.evidence[habit]; each != Evidence{})
        item[std::string(kHabits[habit].name)] = {
            {"cases", each.cases}, {"cost", each.cost}, {"contrary", each.contrary}};
    }
    for (const Puzzle& puzzle : study.puzzles) item["puzzles"].push_back(json_of(puzzle));
    if (study.by_terms) item["by_terms"] = true;
    list.push_back(item);
  }
  return {{"studies", list}};
}

}  // namespace

std::vector<Study> load_notebook(Storage& storage, Notices& notices, ProfileId profile) {
  return load_editable_file(storage, notebook_of(storage, profile), notices, read_studies);
}

void add_to_notebook(Storage& storage, Notices& notices, ProfileId profile,
                     const std::vector<Study>& studies) {
  revise_editable_file(storage, notebook_of(storage, profile), notices, [&](LenientReader& file) {
    std::vector<Study> stored = read_studies(file);
    Json before = fields_of(stored);
    for (const Study& study : studies) {
      const auto known = std::ranges::find(stored, study.game, &Study::game);
      if (known == stored.end()) {
        stored.push_back(study);
      } else if (study.by_terms && !known->by_terms) {
        *known = study;
      }
    }
    return Revision{std::move(before), fields_of(stored)};
  });
}

StoredName notebook_file(ProfileId number) {
  return {Shelf::records, fmt::format("notebook-{}.json", number)};
}

}  // namespace crokinole
