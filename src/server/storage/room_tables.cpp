#include "src/server/storage/room_tables.hpp"

#include "game/record.hpp"
#include "src/platform/system.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

const std::string kSelectRooms =
    "SELECT code, lease, idle_from, unused, maker, state, game, turns, head FROM rooms JOIN games "
    "USING (code, game) ";

template <typename Number>
Number stored_number(const std::string& text) {
  const std::optional<Number> number = as_number<Number>(text);
  if (!number) throw InputError("the database is damaged");
  return *number;
}

std::int64_t whole_seconds(Seconds time) {
  return static_cast<std::int64_t>(time);
}

StoredRoom stored_room_in(const SqlRow& row) {
  return {row[0],
          stored_number<Lease>(row[1]),
          static_cast<Seconds>(stored_number<std::int64_t>(row[2])),
          row[3] == "1",
          row[4],
          row[5],
          {stored_number<int>(row[6]), stored_number<std::size_t>(row[7]), row[8]}};
}

}  // namespace

std::optional<StoredRoom> RoomTables::read(const RoomCode& code) {
  const std::vector<SqlRow> rows = sql_->query(kSelectRooms + "WHERE code = $1", code);
  return rows.empty() ? std::nullopt : std::optional(stored_room_in(rows[0]));
}

std::optional<StoredGame> RoomTables::read_game(const RoomCode& code, int number) {
  const std::vector<SqlRow> rows =
      sql_->query("SELECT turns, head FROM games WHERE code = $1 AND game = $2", code, number);
  if (rows.empty()) return std::nullopt;
  return StoredGame{number, stored_number<std::size_t>(rows[0][0]), rows[0][1]};
}

std::vector<std::string> RoomTables::turns_of(const RoomCode& code, const StoredGame& game) {
  std::vector<std::string> turns;
  for (SqlRow& row :
       sql_->query("SELECT turn FROM turns WHERE code = $1 AND game = $2 AND id <= $3 ORDER BY id",
                   code, game.number, game.turns))
    turns.push_back(std::move(row[0]));
  if (turns.size() != game.turns) throw InputError("the room's game is damaged");
  return turns;
}

std::string RoomTables::game_text(const RoomCode& code, const StoredGame& game) {
  if (game.head.size() < 2) throw InputError("the room's game is damaged");
  const std::vector<std::string> turns = turns_of(code, game);
  return fmt::format(R"({{"format":"{}","version":{},{},"turns":[{}]}})", kRecordFormat,
                     kRecordVersion, game.head.substr(1, game.head.size() - 2),
                     fmt::join(turns, ","));
}

std::map<RoomCode, Lease> RoomTables::leases_of(std::span<const RoomCode> codes) {
  constexpr std::size_t kAtOnce = 50;
  std::string sql = "SELECT code, lease FROM rooms WHERE code IN ($1";
  for (std::size_t place = 2; place <= kAtOnce; ++place) sql += fmt::format(", ${}", place);
  sql += ')';

  std::map<RoomCode, Lease> leases;
  for (std::size_t first = 0; first < codes.size(); first += kAtOnce) {
    SqlRow wanted(kAtOnce);
    std::ranges::copy(codes.subspan(first, std::min(kAtOnce, codes.size() - first)),
                      wanted.begin());
    for (const SqlRow& row : sql_->run(sql, wanted)) leases[row[0]] = stored_number<Lease>(row[1]);
  }
  return leases;
}

std::vector<RoomCode> RoomTables::idle_since(Seconds time, Seconds unused_time, std::size_t most) {
  std::vector<RoomCode> codes;
  for (const int unused : {1, 0}) {
    for (const SqlRow& row :
         sql_->query("SELECT code FROM rooms WHERE unused = $1 AND idle_from < $2 ORDER BY "
                     "idle_from LIMIT $3",
                     unused, whole_seconds(unused == 1 ? unused_time : time), most - codes.size()))
      codes.push_back(row[0]);
  }
  return codes;
}

void RoomTables::for_each(const std::function<void(const StoredRoom&)>& visit) {
  for (RoomCode last;;) {
    const std::vector<SqlRow> rows =
        sql_->query(kSelectRooms + "WHERE code > $1 ORDER BY code LIMIT 500", last);
    if (rows.empty()) return;
    for (const SqlRow& row : rows) visit(stored_room_in(row));
    last = rows.back()[0];
  }
}

std::size_t RoomTables::count() {
  return stored_number<std::size_t>(sql_->query("SELECT count(*) FROM rooms").at(0).at(0));
}

std::size_t RoomTables::count_made_by(const std::string& maker) {
  return stored_number<std::size_t>(
      sql_->query("SELECT count(*) FROM rooms WHERE maker = $1", maker).at(0).at(0));
}

std::optional<StoredRoom> RoomTables::take(const RoomCode& code) {
  if (!sql_->shared()) return read(code);
  // From here on no other server can store a change, so what is read next is the room's latest.
  const Lease lease = fresh_seed();
  sql_->query("UPDATE rooms SET lease = $1 WHERE code = $2", lease, code);
  std::optional<StoredRoom> room = read(code);
  // Another may have taken it again since, and its lease is not this server's to use.
  if (room) room->lease = lease;
  return room;
}

bool RoomTables::insert(const StoredRoom& room) {
  if (sql_->query("INSERT INTO rooms VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING "
                  "RETURNING code",
                  room.code, room.lease, room.game.number, whole_seconds(room.idle_from),
                  int{room.unused}, room.maker, room.state)
          .empty())
    return false;
  write_game(room.code, room.game, {});
  return true;
}

bool RoomTables::update(const StoredRoom& room, std::span<const std::string> new_turns) {
  // A turn can be there unannounced, if a link failed while its transaction was ending.
  if (sql_->query("UPDATE rooms SET game = $3, idle_from = $4, unused = $5, state = $6 WHERE code "
                  "= $1 AND lease = $2 AND NOT EXISTS (SELECT 1 FROM turns WHERE code = $1 AND "
                  "game = $3 AND id = $7) RETURNING code",
                  room.code, room.lease, room.game.number, whole_seconds(room.idle_from),
                  int{room.unused}, room.state, room.game.turns - new_turns.size() + 1)
          .empty())
    return false;
  write_game(room.code, room.game, new_turns);
  return true;
}

void RoomTables::write_game(const RoomCode& code, const StoredGame& game,
                            std::span<const std::string> last_turns) {
  sql_->query(
      "INSERT INTO games VALUES ($1, $2, $3, $4) ON CONFLICT (code, game) DO UPDATE SET turns = "
      "excluded.turns, head = excluded.head",
      code, game.number, game.turns, game.head);
  std::size_t id = game.turns - last_turns.size();
  for (const std::string& turn : last_turns)
    sql_->query("INSERT INTO turns VALUES ($1, $2, $3, $4)", code, game.number, ++id, turn);
}

bool RoomTables::remove(const RoomCode& code) {
  if (sql_->query("DELETE FROM rooms WHERE code = $1 RETURNING code", code).empty()) return false;
  sql_->query("DELETE FROM games WHERE code = $1", code);
  sql_->query("DELETE FROM turns WHERE code = $1", code);
  return true;
}

bool RoomTables::copy_to(RoomTables& other, const StoredRoom& room) {
  if (!other.insert(room)) return false;
  // Row for row, so that one damaged game does not stop a backup.
  for (const SqlRow& row : sql_->query("SELECT * FROM games WHERE code = $1 AND game <> $2",
                                       room.code, room.game.number))
    other.sql_->run("INSERT INTO games VALUES ($1, $2, $3, $4)", row);
  for (const SqlRow& row : sql_->query("SELECT * FROM turns WHERE code = $1", room.code))
    other.sql_->run("INSERT INTO turns VALUES ($1, $2, $3, $4)", row);
  return true;
}

void RoomTables::probe() {
  sql_->query("UPDATE probe SET written = written + 1");
}

}  // namespace crokinole
