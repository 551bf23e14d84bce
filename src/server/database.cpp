#include "src/server/database.hpp"

#include <fmt/format.h>
#include "game/record.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

constexpr const char* kDatabaseFile = "rooms.sqlite3";

std::int64_t whole(auto number) {
  return static_cast<std::int64_t>(number);
}

std::unique_ptr<Claim> claim_folder(const Path& folder) {
  make_private_folder_for(folder / kDatabaseFile);
  auto claim = std::make_unique<Claim>(folder / "lock");
  if (!claim->held())
    throw InputError(shown(folder) + ": another server is using it, or it cannot be written");
  return claim;
}

Sql open_database(const Path& file) {
  return naming(shown(file), [&] {
    Sql sql(file);
    const int version = std::stoi(sql.run("PRAGMA user_version").at(0).at(0));
    if (version > kDatabaseVersion)
      throw InputError(
          fmt::format("it has version {}, from a later release, and is left as it is", version));
    sql.run("PRAGMA journal_mode = WAL");
    sql.run("PRAGMA synchronous = FULL");
    if (version > 0) return sql;
    for (const char* statement :
         {"BEGIN",
          "CREATE TABLE rooms (code TEXT PRIMARY KEY, touched INTEGER NOT NULL, "
          "turns INTEGER NOT NULL, state TEXT NOT NULL, head TEXT NOT NULL)",
          "CREATE INDEX rooms_by_age ON rooms (touched)",
          "CREATE TABLE turns (code TEXT NOT NULL, id INTEGER NOT NULL, turn TEXT NOT NULL, "
          "PRIMARY KEY (code, id))",
          "PRAGMA user_version = 1", "COMMIT"})
      sql.run(statement);
    return sql;
  });
}

}  // namespace

Database::Database(const Path& folder, std::function<void()> wake)
    : claim_(claim_folder(folder)),
      writer_(open_database(folder / kDatabaseFile)),
      reader_(open_database(folder / kDatabaseFile)),
      wake_(std::move(wake)),
      thread_([this](const std::stop_token& closing) { keep_writing(closing); }) {}

void Database::write(Change change) {
  ++unfinished_;
  const std::scoped_lock lock(mutex_);
  waiting_.push_back(std::move(change));
  posted_.notify_one();
}

void Database::keep_writing(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (posted_.wait(lock, closing, [this] { return !waiting_.empty(); })) {
    std::vector<Change> changes = std::exchange(waiting_, {});
    lock.unlock();
    std::optional<std::string> failure;
    try {
      writer_.run("BEGIN IMMEDIATE");
      for (const Change& change : changes) store(change);
      writer_.run("COMMIT");
    } catch (const InputError& error) {
      writer_.roll_back();
      failure = error.what();
    }
    lock.lock();
    for (Change& change : changes)
      finished_.emplace_back([done = std::move(change.done), failure] { done(failure); });
    wake_();
  }
}

void Database::store(const Change& change) {
  const std::string_view code = change.code;
  std::int64_t turn = change.room ? whole(change.room->turns - change.new_turns.size()) : 0;
  writer_.run("DELETE FROM turns WHERE code = ? AND id > ?", {code, turn});
  for (const std::string_view text : change.new_turns)
    writer_.run("INSERT INTO turns VALUES (?, ?, ?)", {code, ++turn, text});
  if (const std::optional<StoredRoom>& room = change.room) {
    writer_.run("REPLACE INTO rooms VALUES (?, ?, ?, ?, ?)",
                {code, whole(room->touched), turn, room->state, room->head});
  } else {
    writer_.run("DELETE FROM rooms WHERE code = ?", {code});
  }
}

void Database::finish_writes() {
  std::unique_lock lock(mutex_);
  const std::vector<std::function<void()>> finished = std::exchange(finished_, {});
  lock.unlock();
  unfinished_ -= finished.size();
  for (const std::function<void()>& done : finished) done();
}

std::optional<StoredRoom> Database::read(const RoomCode& code) {
  const std::vector<Sql::Row> rows =
      reader_.run("SELECT state, head, turns, touched FROM rooms WHERE code = ?", {code});
  if (rows.empty()) return std::nullopt;
  const Sql::Row& row = rows[0];
  return StoredRoom{row[0], row[1], std::strtoul(row[2].c_str(), nullptr, 10),
                    std::strtod(row[3].c_str(), nullptr)};
}

std::string Database::game_text(const RoomCode& code, std::string_view head, std::size_t turns) {
  if (head.size() < 2) throw InputError("the room's game is damaged");
  std::string text = fmt::format(R"({{"format":"{}","version":{},{},"turns":[)", kRecordFormat,
                                 kRecordVersion, head.substr(1, head.size() - 2));
  for (const Sql::Row& row : reader_.run(
           "SELECT turn FROM turns WHERE code = ? AND id <= ? ORDER BY id", {code, whole(turns)}))
    text.append(text.ends_with('[') ? "" : ",").append(row[0]);
  return text + "]}";
}

std::vector<RoomCode> Database::untouched_since(Seconds time) {
  std::vector<RoomCode> codes;
  for (const Sql::Row& row : reader_.run("SELECT code FROM rooms WHERE touched < ?", {whole(time)}))
    codes.push_back(row[0]);
  return codes;
}

std::size_t Database::count() {
  return std::stoul(reader_.run("SELECT count(*) FROM rooms").at(0).at(0));
}

}  // namespace crokinole
