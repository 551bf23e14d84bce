#pragma once

#include "src/platform/jobs.hpp"
#include "src/room/protocol/refusal.hpp"
#include "src/server/limits.hpp"
#include "src/server/peer.hpp"
#include "src/server/seating_list.hpp"
#include "src/server/server_log.hpp"
#include "src/server/storage/database.hpp"

namespace crokinole {

/// What every room on a server shares.
struct ServerContext {
  Database& database;
  /// For a shot or a game that takes long to work out.
  Worker& referee;
  /// For the bots.
  Jobs& jobs;
  const Limits& limits;
  ServerLog log;
  /// Since 1970.
  Seconds now = 0;
  /// See ServerOptions.
  bool part_time = false;
  Seconds started_at = now;
  /// When a write last failed.
  std::optional<Seconds> write_failed_at;

  /// Throws Refusal if it is damaged.
  SeatingList list_of(const StoredRoom& room);

  /// `code` may be empty.
  void log_refusal(const Refusal& refusal, const RoomCode& code);
  /// `about` is the type of the request that it answers, if it does.
  void refuse(const PeerPtr& peer, const RoomCode& code, const Refusal& refusal,
              std::string_view about = {});
  /// `what` failed for this cause, which is the server's own.
  void log_fault(std::string_view what, const RoomCode& code, std::string_view cause);
  /// As Database::write, but a failure is logged and remembered.
  void write(const RoomCode& code, Database::Write wanted);

  /// What `reading` makes of the database. If that fails, it throws Refusal.
  auto read(const RoomCode& code, const auto& reading) {
    try {
      return reading(database.reader());
    } catch (const std::exception& error) {
      log_fault("a read failed", code, error.what());
      throw Refusal(RefusalKind::not_read);
    }
  }
};

}  // namespace crokinole
