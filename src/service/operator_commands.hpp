#pragma once

#include "src/server/server.hpp"

namespace crokinole {

// What an operator does to a server's database, which `options` names. All but the last may run
// while it serves. They throw InputError.

/// Writes every room, as of one moment, to a SQLite file.
void run_backup(const ServerOptions& options, const Path& file);
void run_list_rooms(const ServerOptions& options, bool json);
void run_remove_rooms(const ServerOptions& options, const std::vector<std::string>& codes);
/// Copies the rooms of the data folder's SQLite into the shared database.
void run_move_in(const ServerOptions& options);

}  // namespace crokinole
