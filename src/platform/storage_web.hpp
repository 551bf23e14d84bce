#pragma once

#include <memory>

#include "src/platform/storage.hpp"

namespace crokinole {

/// The player's files, in the browser's own stores.
std::unique_ptr<Storage> browser_storage();

}  // namespace crokinole
