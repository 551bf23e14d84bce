#pragma once

#include <memory>
#include <optional>
#include <string>
#include "physics/units.hpp"
#include "src/platform/web_address.hpp"

namespace crokinole {

/// A longer message from a server ends the connection.
inline constexpr std::size_t kMostSocketBytes = std::size_t{32} << 20;

/// A WebSocket of text. What is sent before it has opened is kept until then, and no call waits.
class Socket {
 public:
  Socket() = default;
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  virtual ~Socket() = default;

  virtual void send(const std::string& message) = 0;
  /// The next message, if one has arrived.
  virtual std::optional<std::string> receive() = 0;
  /// Why it has closed or could not open, once all that arrived has been received. It is in the
  /// player's language, or the system's own words.
  [[nodiscard]] virtual std::optional<std::string> ended() const = 0;
};

/// Opens sockets, for one thread. It must outlive them.
class Sockets {
 public:
  Sockets() = default;
  Sockets(const Sockets&) = delete;
  Sockets& operator=(const Sockets&) = delete;
  virtual ~Sockets() = default;

  /// The path may have a query.
  virtual std::unique_ptr<Socket> open(const WebAddress& address) = 0;
  /// Moves all that can be moved. If there is nothing, a system that can wait does, this long.
  virtual void poll(Seconds wait) = 0;
};

/// Each system has its own, in a file named for it.
std::unique_ptr<Sockets> system_sockets();

}  // namespace crokinole
