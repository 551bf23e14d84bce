#pragma once

#include <optional>

#include "src/server/storage/sql_connection.hpp"
#include "tests/support/program.hpp"
#include "tests/support/spawned.hpp"

namespace crokinole {

/// A PostgreSQL of its own, on loopback. It ends with this, or with this process.
class Cluster {
 public:
  /// A `durable` one waits for the disk, as a real one does.
  explicit Cluster(bool durable = false);
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;
  ~Cluster() { stop(); }

  void start();
  /// As if it had crashed.
  void stop();
  /// Drops every table.
  void clear() const;

  [[nodiscard]] std::string address() const;
  [[nodiscard]] SqlConnector connector() const;

 private:
  Scratch folder_;
  bool durable_;
  std::string password_;
  std::uint16_t port_ = free_port();
  std::optional<Spawned> process_;
};

}  // namespace crokinole
