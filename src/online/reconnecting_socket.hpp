#pragma once

#include <functional>
#include "src/platform/sockets.hpp"

namespace crokinole {

/// A socket that is opened again whenever it ends, or stops answering.
class ReconnectingSocket {
 public:
  explicit ReconnectingSocket(Sockets& sockets) : sockets_(sockets) {}

  /// Whether it is time to `open` again. `now` is on any steady clock.
  [[nodiscard]] bool due(Seconds now) const { return !socket_ && now >= retry_at_; }
  /// `hello` is the first message, and must be answered.
  void open(const WebAddress& address, const std::string& hello, Seconds now);
  /// Nothing is sent while there is no socket.
  void send(const std::string& message);
  std::optional<std::string> receive(Seconds now);
  /// Pings, which also shows the server that the game is running. Returns why the link has just
  /// been given up, if it has.
  std::optional<std::string> check(Seconds now, Seconds ping_interval);
  /// Closes it. Each failure in a row makes the wait for the next try longer.
  void drop(Seconds now);
  /// Ends that wait.
  void hurry() { retry_at_ = 0; }

 private:
  Sockets& sockets_;
  std::unique_ptr<Socket> socket_;
  Seconds opened_at_ = 0;
  Seconds heard_at_ = 0;
  Seconds pinged_at_ = 0;
  /// By when something must be heard.
  std::optional<Seconds> deadline_;
  Seconds retry_at_ = 0;
  int failures_ = 0;
};

}  // namespace crokinole
