#include "src/online/reconnecting_socket.hpp"

#include "src/platform/language.hpp"
#include "src/platform/system.hpp"
#include "src/room/protocol/requests.hpp"

namespace crokinole {

namespace {

constexpr Seconds kPongTime = 4;
/// The answer to a hello holds the whole game.
constexpr Seconds kHelloTime = 10;
/// A link that lasted this long ends a run of failures.
constexpr Seconds kGoodLife = 5;

}  // namespace

void ReconnectingSocket::open(const WebAddress& address, const std::string& hello, Seconds now) {
  socket_ = sockets_.open(address);
  socket_->send(hello);
  opened_at_ = heard_at_ = pinged_at_ = now;
  deadline_ = now + kHelloTime;
}

void ReconnectingSocket::send(const std::string& message) {
  if (socket_) socket_->send(message);
}

std::optional<std::string> ReconnectingSocket::receive(Seconds now) {
  std::optional<std::string> message = socket_ ? socket_->receive() : std::nullopt;
  if (message) {
    heard_at_ = now;
    deadline_.reset();
  }
  return message;
}

std::optional<std::string> ReconnectingSocket::check(Seconds now, Seconds ping_interval) {
  if (!socket_) return std::nullopt;
  std::optional<std::string> why = socket_->ended();
  if (!why && deadline_ && now > *deadline_) why = tr("the server does not answer");
  if (why) {
    drop(now);
  } else if (!deadline_ && now - pinged_at_ >= ping_interval) {
    pinged_at_ = now;
    // Timed from the ping, so that a program which has been asleep does not blame the link.
    send(write_request(request::Ping{}));
    deadline_ = now + kPongTime;
  }
  return why;
}

void ReconnectingSocket::drop(Seconds now) {
  socket_.reset();
  failures_ = heard_at_ - opened_at_ > kGoodLife ? 0 : std::min(failures_ + 1, 5);
  // By chance, so that a server which starts again is not met by everyone at once.
  retry_at_ = now + 0.1 * (1 << failures_) * Random(fresh_seed()).uniform(0.5, 1);
}

}  // namespace crokinole
