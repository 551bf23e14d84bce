#include "src/store/drill_library.hpp"

#include <fmt/format.h>

#include <set>

#include "assets/assets.hpp"
#include "game/position_code.hpp"
#include "src/platform/language.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

/// Its name, and a hash of what it asks: the same in any file, and no other drill's.
std::string record_of_own(const Drill& drill) {
  const Goal& goal = drill.goal;
  const Circle rest = goal.rest.value_or(Circle{});
  std::string asked = fmt::format("{} {:d}{:d} {:.3f} {:.3f} {:.3f}", position_code(drill.position),
                                  goal.hide, goal.lead, rest.centre.x, rest.centre.y, rest.radius);
  for (std::size_t feat = 0; feat < kFeatNames.size(); ++feat) {
    if (goal.feats.has(static_cast<Feat>(feat))) asked += kFeatNames[feat];
  }
  return fmt::format("{} #{:016x}", drill.name, fingerprint_of(asked));
}

}  // namespace

std::string record_on(Footing footing, const std::string& record) {
  // No drill's name holds a line break.
  return footing == Footing::dice ? record
                                  : fmt::format("{}\n{}", record, kFootingNames[index_of(footing)]);
}

std::optional<int> ListedDrill::fewest_tries(const Statistics& statistics, Footing footing) const {
  std::optional<int> fewest;
  for (const std::string& key : {record, old_record}) {
    if (const auto found = statistics.practice.drills.find(record_on(footing, key));
        !key.empty() && found != statistics.practice.drills.end())
      fewest = std::min(fewest.value_or(found->second), found->second);
  }
  return fewest;
}

std::vector<Drill> built_in_drills() {
  std::vector<Drill> drills;
  for (const Asset& file : all_assets()) {
    if (file.name.starts_with("drills/")) drills.push_back(read_drill(Document(file.bytes).root()));
  }
  return drills;
}

std::vector<ListedDrill> all_drills(const Storage& storage, Notices& notices) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 20;
  std::vector<ListedDrill> drills;
  std::set<std::string> names;
  for (const Drill& drill : built_in_drills()) {
    drills.push_back({drill, drill.name});
    names.insert(drill.name);
  }
  for (const StoredFile& file : storage.list(Shelf::drills)) {
    const auto tell = [&](const Message& fault) {
      notices.push_back(tr("Drill {file}: {cause}", printable(file.name.file), fault));
    };
    try {
      Document document(decode_text(storage.read(file.name, kMostBytes)));
      const Drill drill = read_drill(document.root());
      drills.push_back(
          {drill, record_of_own(drill), names.insert(drill.name).second ? drill.name : ""});
      std::ranges::for_each(document.warnings(), tell);
    } catch (const InputError& error) {
      tell(error.message());
    }
  }
  return drills;
}

}  // namespace crokinole
