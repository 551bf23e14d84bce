#pragma once

#include "src/server/server.hpp"

namespace crokinole {

/// `given`, or if that is empty the usual one.
inline Path server_data_folder(const Path& given) {
  return given.empty() ? data_folder() / "server" : given;
}

/// Serves until the program is asked to end, and logs to standard error. Throws InputError.
void run_serve(const ServerOptions& given);

}  // namespace crokinole
