#pragma once

#include "game/drill.hpp"
#include "src/store/statistics.hpp"

namespace crokinole {

/// A drill, and what its best result is filed under in the statistics.
struct ListedDrill {
  Drill drill;
  std::string record;
  /// Where an earlier release filed the result, if that was elsewhere and is no other drill's.
  std::string old_record;

  [[nodiscard]] std::optional<int> fewest_tries(const Statistics& statistics,
                                                Footing footing) const;
};

/// Where a drill's results on one footing are filed. Those of an earlier release were with dice.
std::string record_on(Footing footing, const std::string& record);

/// The drills in `assets/drills`, in the order that they are best learned.
std::vector<Drill> built_in_drills();

/// The built-in drills, and then the player's own. A faulty one gives a notice that names its file
/// and field.
std::vector<ListedDrill> all_drills(const Storage& storage, Notices& notices);

}  // namespace crokinole
