#pragma once

#include "src/platform/storage.hpp"

namespace crokinole {

/// Where the player's files live.
struct Folders {
  Path config = config_folder();
  Path data = data_folder();
};

/// Storage in folders. It first clears away what a copy that was killed has left there.
std::unique_ptr<Storage> disk_storage(const Folders& folders);

}  // namespace crokinole
