#pragma once

#include "game/drill.hpp"
#include "src/store/own_file.hpp"

namespace crokinole {

/// The drills in `assets/drills`, in the order that they are best learned.
std::vector<Drill> built_in_drills();

/// The player's own, from `drills` under the data folder. A faulty one gives a notice that names
/// its file and field.
std::vector<Drill> own_drills(const Path& data, Notices& notices);

}  // namespace crokinole
