#pragma once

#include <memory>
#include <string>

namespace crokinole {

/// The far end of a WebSocket. Neither call waits, or calls back.
class Peer {
 public:
  Peer() = default;
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;
  virtual ~Peer() = default;

  virtual void send(std::string message) = 0;
  /// After all that has been sent.
  virtual void close() = 0;
};

using PeerPtr = std::shared_ptr<Peer>;

/// Who is calling.
struct Caller {
  std::string address;
  /// It is on this machine, so the limits for one address do not apply, but for guesses.
  bool local = false;
};

}  // namespace crokinole
