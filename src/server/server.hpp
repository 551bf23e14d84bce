#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include "src/platform/files.hpp"
#include "src/server/limits.hpp"
#include "src/server/storage/sql_connection.hpp"

namespace crokinole {

inline constexpr std::uint16_t kUsualPort = 8720;

struct ServerOptions {
  std::string listen = "127.0.0.1";
  /// 0 for any that is free.
  std::uint16_t port = kUsualPort;
  /// For SQLite, unless there is a database that is shared with other servers.
  Path data;
  SqlConnector shared_database;
  /// Empty for no browser build.
  Path web;
  /// Callers' addresses come from the header X-Real-IP.
  bool behind_proxy = false;
  /// Ctrl+C and a request to end stop it.
  bool stops_on_signals = false;
  /// It is often off, so a slow game's time for a move starts again with it, and rooms are kept for
  /// a year.
  bool part_time = false;
  Limits limits;
  std::function<void(const std::string&)> log = [](const std::string& /*line*/) {};
};

/// HTTP and WebSocket in front of a RoomRegistry.
class Server {
 public:
  /// Opens the database, and starts to listen. Throws InputError.
  explicit Server(const ServerOptions& options);
  ~Server();

  [[nodiscard]] std::uint16_t port() const;
  /// Serves on this thread, until `stop` is called from any.
  void run();
  void stop();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace crokinole
