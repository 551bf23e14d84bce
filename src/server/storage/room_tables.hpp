#pragma once

#include <map>
#include <optional>
#include <span>

#include "physics/units.hpp"
#include "src/room/protocol/invitation.hpp"
#include "src/server/storage/sql_connection.hpp"

namespace crokinole {

/// A random number that a server writes into a room as it takes it. Only a server that knows the
/// present one can store a change.
using Lease = std::uint64_t;

struct StoredGame {
  /// From 1, in its room.
  int number = 1;
  std::size_t turns = 0;
  /// Its `record_head`, as JSON.
  std::string head;
};

struct StoredRoom {
  RoomCode code;
  Lease lease = 0;
  /// When the time until it expires starts to count, since 1970.
  Seconds idle_from = 0;
  /// Nobody has a seat in it, so it expires sooner.
  bool unused = false;
  /// The same for all rooms from one address, and too short to tell which that is.
  std::string maker;
  /// Its SeatingList, as JSON.
  std::string state;
  /// The latest.
  StoredGame game;
};

/// The rooms in a database, through one connection. Its calls wait, and throw InputError.
class RoomTables {
 public:
  explicit RoomTables(SqlPtr sql) : sql_(std::move(sql)) {}

  std::optional<StoredRoom> read(const RoomCode& code);
  std::optional<StoredGame> read_game(const RoomCode& code, int number);
  /// As a saved game.
  std::string game_text(const RoomCode& code, const StoredGame& game);
  /// Those of the rooms that are still there.
  std::map<RoomCode, Lease> leases_of(std::span<const RoomCode> codes);
  /// Up to `most` that have been idle since before `time`, or before `unused_time` if unused.
  std::vector<RoomCode> idle_since(Seconds time, Seconds unused_time, std::size_t most);
  /// In the order of their codes.
  void for_each(const std::function<void(const StoredRoom&)>& visit);
  std::size_t count();
  std::size_t count_made_by(const std::string& maker);

  /// Reads a room, and takes it from any other server that holds it.
  std::optional<StoredRoom> take(const RoomCode& code);

  // These belong in a transaction.
  /// False if its code is taken.
  bool insert(const StoredRoom& room);
  /// `new_turns` are the JSON of its game's last. False, and nothing is written, if the lease is
  /// out of date, or the database has a turn that the caller has not.
  bool update(const StoredRoom& room, std::span<const std::string> new_turns);
  /// With all its games. False if there is no such room.
  bool remove(const RoomCode& code);
  /// With all its games. False if its code is taken there.
  bool copy_to(RoomTables& other, const StoredRoom& room);
  /// A write that shows whether writes work.
  void probe();

  void transaction(SqlConnection::Access access, const std::function<void()>& body) {
    sql_->transaction(access, body);
  }

 private:
  void write_game(const RoomCode& code, const StoredGame& game,
                  std::span<const std::string> last_turns);
  std::vector<std::string> turns_of(const RoomCode& code, const StoredGame& game);

  SqlPtr sql_;
};

}  // namespace crokinole
