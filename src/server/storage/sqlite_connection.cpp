#include "src/server/storage/sqlite_connection.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <map>

#include "src/server/storage/schema.hpp"

namespace crokinole {

namespace {

class SqliteConnection final : public SqlConnection {
 public:
  explicit SqliteConnection(const Path& file)
      : database_(reinterpret_cast<const char*>(file.u8string().c_str()),
                  SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, kBusyMilliseconds) {}

  std::vector<SqlRow> run(const std::string& sql, const SqlRow& values) override {
    try {
      SQLite::Statement& statement = prepared_.try_emplace(sql, database_, sql).first->second;
      for (std::size_t index = 0; index < values.size(); ++index)
        statement.bind(fmt::format("${}", index + 1), values[index]);
      std::vector<SqlRow> rows;
      while (statement.executeStep()) {
        SqlRow& row = rows.emplace_back();
        for (int column = 0; column < statement.getColumnCount(); ++column)
          row.push_back(statement.getColumn(column).getString());
      }
      statement.reset();
      return rows;
    } catch (const SQLite::Exception& error) {
      prepared_.erase(sql);
      throw InputError(verbatim(error.what()));
    }
  }

  [[nodiscard]] bool shared() const override { return false; }

 private:
  static constexpr int kBusyMilliseconds = 2000;

  [[nodiscard]] std::string begin_statement(Access access) const override {
    return access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN";
  }

  SQLite::Database database_;
  std::map<std::string, SQLite::Statement> prepared_;
};

/// Version 1 kept only a room's latest game, and a claim beside that game. A room whose state is
/// damaged is carried over as it is.
void migrate_from_version_1(SqlConnection& sql) {
  sql.query("ALTER TABLE rooms RENAME TO rooms_1");
  sql.query("ALTER TABLE turns RENAME TO turns_1");
  create_tables(sql);
  sql.query(
      "INSERT INTO rooms SELECT code, 0, iif(json_valid(state), ifnull(json_extract(state, "
      "'$.number'), 1), 1), touched, 0, '', state FROM rooms_1");
  sql.query(
      "INSERT INTO games SELECT code, game, turns, CASE WHEN NOT (json_valid(rooms.state) AND "
      "json_valid(head)) THEN head WHEN json_extract(rooms.state, '$.claimed') IS NULL THEN head "
      "ELSE json_set(head, '$.claimed', json_extract(rooms.state, '$.claimed')) END FROM rooms_1 "
      "JOIN rooms USING (code)");
  sql.query(
      "INSERT INTO turns SELECT code, game, id, turn FROM turns_1 JOIN games USING (code) WHERE id "
      "<= turns");
  sql.query("DROP TABLE turns_1");
  sql.query("DROP TABLE rooms_1");
}

void prepare_sqlite(SqlConnection& sql, bool in_use) {
  const int version = std::stoi(sql.query("PRAGMA user_version").at(0).at(0));
  require_known_version(version);
  if (version < kDatabaseVersion && in_use)
    throw InputError("a server of an earlier release is using it, so stop that first");
  sql.query("PRAGMA journal_mode = WAL");
  sql.query("PRAGMA synchronous = FULL");
  if (version == kDatabaseVersion) return;
  sql.transaction(SqlConnection::Access::write, [&] {
    (version == 1 ? migrate_from_version_1 : create_tables)(sql);
    sql.query(fmt::format("PRAGMA user_version = {}", kDatabaseVersion));
  });
}

}  // namespace

std::unique_ptr<Claim> claim_data_folder(const Path& folder) {
  make_private_folder_for(sqlite_file_in(folder));
  auto claim = std::make_unique<Claim>(lock_file_in(folder));
  if (!claim->held())
    throw InputError("{folder}: another server is using it, or it cannot be written",
                     shown(folder));
  return claim;
}

SqlPtr connect_to_sqlite(const Path& file, bool in_use) {
  return naming(shown(file), [&]() -> SqlPtr {
    try {
      auto sql = std::make_unique<SqliteConnection>(file);
      prepare_sqlite(*sql, in_use);
      return sql;
    } catch (const SQLite::Exception& error) {
      throw InputError(verbatim(error.what()));
    }
  });
}

}  // namespace crokinole
