#pragma once

#include "src/server/storage/sql_connection.hpp"

namespace crokinole {

inline constexpr int kDatabaseVersion = 2;

/// Those of this version, the same in both databases. docs/server.md describes them.
inline void create_tables(SqlConnection& sql) {
  sql.query(
      "CREATE TABLE rooms (code TEXT PRIMARY KEY, lease BIGINT NOT NULL, game BIGINT NOT NULL, "
      "idle_from BIGINT NOT NULL, unused BIGINT NOT NULL, maker TEXT NOT NULL, state TEXT NOT "
      "NULL)");
  sql.query("CREATE INDEX rooms_by_idleness ON rooms (unused, idle_from)");
  sql.query("CREATE INDEX rooms_by_maker ON rooms (maker)");
  sql.query(
      "CREATE TABLE games (code TEXT NOT NULL, game BIGINT NOT NULL, turns BIGINT NOT NULL, head "
      "TEXT NOT NULL, PRIMARY KEY (code, game))");
  sql.query(
      "CREATE TABLE turns (code TEXT NOT NULL, game BIGINT NOT NULL, id BIGINT NOT NULL, turn TEXT "
      "NOT NULL, PRIMARY KEY (code, game, id))");
  sql.query("CREATE TABLE probe (written BIGINT NOT NULL)");
  sql.query("INSERT INTO probe VALUES (0)");
}

/// Throws InputError for the version of a later release.
inline void require_known_version(int version) {
  if (version > kDatabaseVersion)
    throw InputError("it has version {version}, from a later release, and is left as it is",
                     version);
}

}  // namespace crokinole
