#pragma once

#include "src/platform/archive.hpp"
#include "src/platform/storage.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// A zip file of the player's files, as they are stored and with their dates. Deleted games are
/// left out, and a file that cannot be read gives a notice. Throws InputError if it is too large.
NamedBytes export_all(const Storage& storage, Notices& notices);

}  // namespace crokinole
