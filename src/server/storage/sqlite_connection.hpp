#pragma once

#include "src/platform/files.hpp"
#include "src/server/storage/sql_connection.hpp"

namespace crokinole {

inline Path sqlite_file_in(const Path& folder) {
  return folder / "rooms.sqlite3";
}

/// A server holds it for as long as it uses the folder's database.
inline Path lock_file_in(const Path& folder) {
  return folder / "lock";
}

/// Makes the folder if it must, and takes its lock. Throws InputError.
std::unique_ptr<Claim> claim_data_folder(const Path& folder);

/// Makes the file if there is none. One of an earlier version is migrated, unless it is `in_use` by
/// a server. Throws InputError.
SqlPtr connect_to_sqlite(const Path& file, bool in_use = false);

}  // namespace crokinole
