#pragma once

#include "src/server/storage/sql_connection.hpp"

namespace crokinole {

/// `address` is as libpq takes it. It makes the tables if there are none, and the connection opens
/// again by itself after it has been lost. Throws InputError.
SqlPtr connect_to_postgres(const std::string& address);

}  // namespace crokinole
