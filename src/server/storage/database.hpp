#pragma once

#include "src/platform/files.hpp"
#include "src/server/storage/room_tables.hpp"
#include "src/server/worker.hpp"

namespace crokinole {

/// A server's rooms as they are stored. Reading is quick and done at once. Writing waits for the
/// disk, so it is done on another thread, in order, with all that is waiting in one transaction.
class Database {
 public:
  /// Why nothing was stored, if it was not.
  using Failure = std::optional<std::string>;

  struct Write {
    /// Runs on the other thread.
    std::function<void(RoomTables&)> work;
    std::function<void(const Failure&)> done;
  };

  /// With no `shared` database, it is SQLite in `folder`. `wake` is called on the other thread when
  /// `finish_writes` has work. Throws InputError.
  Database(const Path& folder, const SqlConnector& shared, Worker::Task wake);

  [[nodiscard]] RoomTables& reader() { return reader_; }
  void write(Write wanted);
  /// Calls `done` for each write that has ended.
  void finish_writes() { worker_.run_sequels(); }
  /// Whether any `done` is still to be called.
  [[nodiscard]] bool writing() const { return worker_.busy(); }

 private:
  void start_transaction();

  std::unique_ptr<Claim> claim_;
  RoomTables writer_;
  RoomTables reader_;
  std::vector<Write> waiting_;
  /// While the worker is busy, only it touches these two.
  std::vector<Write> under_way_;
  Failure failure_;
  Worker worker_;
};

}  // namespace crokinole
