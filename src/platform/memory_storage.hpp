#pragma once

#include <memory>

#include "src/platform/storage.hpp"

namespace crokinole {

/// Storage for one thread, which holds only this file and keeps nothing. It lets a file from
/// elsewhere be read by the code that reads the player's own.
std::unique_ptr<Storage> storage_holding(const StoredName& name, std::string bytes);

}  // namespace crokinole
