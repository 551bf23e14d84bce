#include "src/service/operator_commands.hpp"

#include "game/json_writer.hpp"
#include "src/platform/calendar.hpp"
#include "src/platform/system.hpp"
#include "src/platform/terminal.hpp"
#include "src/server/seating_list.hpp"
#include "src/server/serve.hpp"
#include "src/server/storage/room_tables.hpp"
#include "src/server/storage/sqlite_connection.hpp"

namespace crokinole {

namespace {

using Access = SqlConnection::Access;

Path existing_sqlite_file(const ServerOptions& options) {
  const Path file = sqlite_file_in(server_data_folder(options.data));
  if (std::error_code unknown; !is_regular_file(file, unknown))
    throw InputError("{path} is not there, or cannot be read. Name the server's folder with --data",
                     shown(file));
  return file;
}

RoomTables open_tables(const ServerOptions& options) {
  if (options.shared_database) return RoomTables(options.shared_database());
  const Path file = existing_sqlite_file(options);
  const Claim claim(lock_file_in(file.parent_path()));
  return RoomTables(connect_to_sqlite(file, !claim.held()));
}

struct Copied {
  std::size_t rooms = 0;
  /// Their codes were taken.
  std::size_t left_out = 0;
};

Copied copy_rooms(RoomTables& from, RoomTables& to) {
  Copied copied;
  to.transaction(Access::write, [&] {
    from.transaction(Access::read, [&] {
      from.for_each([&](const StoredRoom& room) {
        ++(from.copy_to(to, room) ? copied.rooms : copied.left_out);
      });
    });
  });
  return copied;
}

Json listing_of(const StoredRoom& room) {
  Json json{{"code", room.code},
            {"stage", "unknown"},
            {"game", room.game.number},
            {"turns", room.game.turns},
            {"people", 0},
            {"days_per_turn", 0},
            {"idle_from", static_cast<std::int64_t>(room.idle_from)}};
  try {
    const SeatingList list = read_seating_list(room.state);
    if (list.progress) json["stage"] = kRoomStageNames[index_of(list.progress->stage)];
    for (const SeatHolder& holder : list.holders)
      json["people"] = json["people"].get<std::size_t>() + holder.seats.size();
    json["days_per_turn"] = list.plan.house.days_per_turn;
  } catch (const InputError&) {
    json["stage"] = "damaged";
  }
  return json;
}

}  // namespace

void run_backup(const ServerOptions& options, const Path& file) {
  RoomTables from = open_tables(options);
  std::error_code fault;
  if (exists(Path(file) += "-wal", fault) ||
      equivalent(file, sqlite_file_in(server_data_folder(options.data)), fault))
    throw InputError("{path} is a server's own database", shown(file));
  require_writable(file);
  // An earlier backup stays until this one is whole.
  const Path draft = Path(file) += fmt::format(".{}.part", fresh_seed());
  try {
    write_file(draft, "");
    // A code lets its reader into the room.
    permissions(draft, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    Copied copied;
    {
      SqlPtr sql = connect_to_sqlite(draft);
      // So that all of it is in the one file.
      sql->query("PRAGMA journal_mode = DELETE");
      RoomTables to(std::move(sql));
      copied = copy_rooms(from, to);
    }
    rename(draft, file);
    print_formatted("Rooms backed up to {}: {}", shown(file), copied.rooms);
  } catch (...) {
    remove(draft, fault);
    throw;
  }
}

void run_list_rooms(const ServerOptions& options, bool json) {
  RoomTables tables = open_tables(options);
  constexpr std::string_view kRow = "{:<12} {:<8} {:>4} {:>6} {:>7} {:>5}  {}";
  if (!json) print_formatted(kRow, "Code", "Stage", "Game", "Turns", "People", "Days", "Idle from");
  tables.for_each([&](const StoredRoom& room) {
    const Json row = listing_of(room);
    if (json) return print_line(one_line(row));
    print_formatted(kRow, room.code, row["stage"].get<std::string>(), room.game.number,
                    room.game.turns, row["people"].get<int>(), row["days_per_turn"].get<int>(),
                    time_text(Time(std::chrono::seconds(row["idle_from"].get<std::int64_t>())),
                              "%Y-%m-%d %H:%M"));
  });
}

void run_remove_rooms(const ServerOptions& options, const std::vector<std::string>& codes) {
  RoomTables tables = open_tables(options);
  tables.transaction(Access::write, [&] {
    for (const std::string& typed : codes) {
      const RoomCode code =
          is_invitation(typed) ? read_invitation(typed).code : read_room_code(typed);
      if (!tables.remove(code))
        throw InputError("there is no room {code}, so none was removed", code);
    }
  });
  print_formatted("Rooms removed: {}", codes.size());
}

void run_move_in(const ServerOptions& options) {
  if (!options.shared_database)
    throw InputError("move-in needs a --database to move the rooms into");
  const Path file = existing_sqlite_file(options);
  // A turn that was played meanwhile would be left behind.
  const std::unique_ptr<Claim> claim = claim_data_folder(file.parent_path());
  RoomTables from(connect_to_sqlite(file));
  RoomTables to(options.shared_database());
  const Copied copied = copy_rooms(from, to);
  print_formatted("Rooms moved in: {}. Left out, as their codes are there already: {}",
                  copied.rooms, copied.left_out);
}

}  // namespace crokinole
