#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>
#include "game/tree.hpp"
#include "src/platform/files.hpp"
#include "src/room/protocol/invitation.hpp"

namespace SQLite {
class Database;
}  // namespace SQLite

namespace crokinole {

inline constexpr int kDatabaseVersion = 1;

struct StoredRoom {
  /// The JSON of its SeatingList, and of its game without the turns.
  std::string state;
  std::string head;
  std::size_t turns = 0;
  /// When it was last in use, since 1970.
  Seconds touched = 0;
};

/// The rooms, in one SQLite file. Reading is quick and done at once. Writing waits for the disk, so
/// it is done on another thread, in order, with all that is waiting in one transaction.
class Database {
 public:
  struct Change {
    RoomCode code;
    /// Nothing removes the room.
    std::optional<StoredRoom> room;
    /// The JSON of its last turns.
    std::vector<std::string> new_turns;
    /// Is given why nothing was stored, if it was not.
    std::function<void(const std::optional<std::string>&)> done;
  };

  /// `wake` is called on the other thread when `finish_writes` has work. Throws InputError.
  Database(const Path& folder, std::function<void()> wake);
  ~Database();

  void write(Change change);
  /// Calls `done` for each change that has ended.
  void finish_writes();
  /// Whether any `done` is still to be called.
  [[nodiscard]] bool writing() const { return unfinished_ > 0; }

  // These throw InputError.
  std::optional<StoredRoom> read(const RoomCode& code);
  /// A saved game, of a `record_head` and the room's first `turns`.
  std::string game_text(const RoomCode& code, std::string_view head, std::size_t turns);
  std::vector<RoomCode> untouched_since(Seconds time);
  std::size_t count();

 private:
  void keep_writing(const std::stop_token& closing);
  void store(const Change& change);

  std::unique_ptr<Claim> claim_;
  std::unique_ptr<SQLite::Database> writer_;
  std::unique_ptr<SQLite::Database> reader_;
  std::function<void()> wake_;
  std::size_t unfinished_ = 0;

  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::vector<Change> waiting_;
  std::vector<std::function<void()>> finished_;
  /// Last, so that it is joined before the rest goes.
  std::jthread thread_;
};

}  // namespace crokinole
