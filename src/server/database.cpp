#include "src/server/database.hpp"

#include <fmt/format.h>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <SQLiteCpp/VariadicBind.h>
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
    throw InputError("{folder}: another server is using it, or it cannot be written",
                     shown(folder));
  return claim;
}

/// Runs `action`, and turns SQLite's errors into InputError.
auto with_input_errors(const auto& action) {
  try {
    return action();
  } catch (const SQLite::Exception& error) {
    throw InputError(verbatim(error.what()));
  }
}

/// With a `?` for each value.
SQLite::Statement statement(SQLite::Database& database, const char* sql, const auto&... values) {
  SQLite::Statement prepared(database, sql);
  SQLite::bind(prepared, values...);
  return prepared;
}

void prepare_database(SQLite::Database& database) {
  const int version = database.execAndGet("PRAGMA user_version").getInt();
  if (version > kDatabaseVersion)
    throw InputError("it has version {version}, from a later release, and is left as it is",
                     version);
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (version > 0) return;
  SQLite::Transaction transaction(database);
  database.exec(
      "CREATE TABLE rooms (code TEXT PRIMARY KEY, touched INTEGER NOT NULL, "
      "turns INTEGER NOT NULL, state TEXT NOT NULL, head TEXT NOT NULL);"
      "CREATE INDEX rooms_by_age ON rooms (touched);"
      "CREATE TABLE turns (code TEXT NOT NULL, id INTEGER NOT NULL, turn TEXT NOT NULL, "
      "PRIMARY KEY (code, id));"
      "PRAGMA user_version = 1");
  transaction.commit();
}

std::unique_ptr<SQLite::Database> open_database(const Path& file) {
  constexpr int kBusyMilliseconds = 2000;
  const auto open = [&] {
    auto database = std::make_unique<SQLite::Database>(
        reinterpret_cast<const char*>(file.u8string().c_str()),
        SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, kBusyMilliseconds);
    prepare_database(*database);
    return database;
  };
  return naming(shown(file), [&] { return with_input_errors(open); });
}

}  // namespace

Database::Database(const Path& folder, std::function<void()> wake)
    : claim_(claim_folder(folder)),
      writer_(open_database(folder / kDatabaseFile)),
      reader_(open_database(folder / kDatabaseFile)),
      wake_(std::move(wake)),
      thread_([this](const std::stop_token& closing) { keep_writing(closing); }) {}

Database::~Database() = default;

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
      SQLite::Transaction transaction(*writer_, SQLite::TransactionBehavior::IMMEDIATE);
      for (const Change& change : changes) store(change);
      transaction.commit();
    } catch (const SQLite::Exception& error) {
      failure = error.what();
    }
    lock.lock();
    for (Change& change : changes)
      finished_.emplace_back([done = std::move(change.done), failure] { done(failure); });
    wake_();
  }
}

void Database::store(const Change& change) {
  const RoomCode& code = change.code;
  std::int64_t turn = change.room ? whole(change.room->turns - change.new_turns.size()) : 0;
  statement(*writer_, "DELETE FROM turns WHERE code = ? AND id > ?", code, turn).exec();
  for (const std::string& text : change.new_turns)
    statement(*writer_, "INSERT INTO turns VALUES (?, ?, ?)", code, ++turn, text).exec();
  if (const std::optional<StoredRoom>& room = change.room) {
    statement(*writer_, "REPLACE INTO rooms VALUES (?, ?, ?, ?, ?)", code, whole(room->touched),
              turn, room->state, room->head)
        .exec();
  } else {
    statement(*writer_, "DELETE FROM rooms WHERE code = ?", code).exec();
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
  return with_input_errors([&]() -> std::optional<StoredRoom> {
    SQLite::Statement row =
        statement(*reader_, "SELECT state, head, turns, touched FROM rooms WHERE code = ?", code);
    if (!row.executeStep()) return std::nullopt;
    return StoredRoom{row.getColumn(0).getString(), row.getColumn(1).getString(),
                      row.getColumn(2).getUInt(), row.getColumn(3).getDouble()};
  });
}

std::string Database::game_text(const RoomCode& code, std::string_view head, std::size_t turns) {
  if (head.size() < 2) throw InputError("the room's game is damaged");
  std::string text = fmt::format(R"({{"format":"{}","version":{},{},"turns":[)", kRecordFormat,
                                 kRecordVersion, head.substr(1, head.size() - 2));
  with_input_errors([&] {
    SQLite::Statement rows =
        statement(*reader_, "SELECT turn FROM turns WHERE code = ? AND id <= ? ORDER BY id", code,
                  whole(turns));
    while (rows.executeStep())
      text.append(text.ends_with('[') ? "" : ",").append(rows.getColumn(0).getText());
  });
  return text + "]}";
}

std::vector<RoomCode> Database::untouched_since(Seconds time) {
  return with_input_errors([&] {
    std::vector<RoomCode> codes;
    SQLite::Statement rows =
        statement(*reader_, "SELECT code FROM rooms WHERE touched < ?", whole(time));
    while (rows.executeStep()) codes.push_back(rows.getColumn(0).getString());
    return codes;
  });
}

std::size_t Database::count() {
  return with_input_errors(
      [&] { return reader_->execAndGet("SELECT count(*) FROM rooms").getUInt(); });
}

}  // namespace crokinole
