#pragma once

#include <vector>
#include "src/room/protocol/invitation.hpp"
#include "tests/support/program.hpp"
#include "tests/support/spawned.hpp"

namespace crokinole {

/// A TCP connection to this machine. It is not open if nobody listens. A `narrow` one holds little
/// that is unread, at either end.
Descriptor dial_loopback(std::uint16_t port, bool narrow = false);

struct Answer {
  int status = 0;
  std::string head;
  std::string body;
};

/// `line` is as "GET /health".
Answer ask_loopback(std::uint16_t port, const std::string& line, const std::string& body = "",
                    const std::string& headers = "");

/// The real `crokinole-server`, on loopback. It ends with this, or with this process.
class Served {
 public:
  explicit Served(std::vector<std::string> flags = {}) : flags_(std::move(flags)) { start(); }

  /// On the same port and the same data as before.
  void start();
  /// With SIGKILL, unless it may finish. Returns its exit status.
  int stop(bool gently = false);

  [[nodiscard]] std::uint16_t port() const { return port_; }
  [[nodiscard]] Invitation room(const RoomCode& code) const {
    return {{.host = "127.0.0.1", .port = port_}, code};
  }
  [[nodiscard]] Answer ask(const std::string& line, const std::string& body = "",
                           const std::string& headers = "") const {
    return ask_loopback(port_, line, body, headers);
  }
  [[nodiscard]] double peak_megabytes() const { return process_.value().peak_megabytes(); }

  Scratch data;

 private:
  std::vector<std::string> flags_;
  std::uint16_t port_ = 0;
  std::optional<Spawned> process_;
};

}  // namespace crokinole
