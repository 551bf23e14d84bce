#include "tests/stress/light_sockets.hpp"

#include <sys/epoll.h>
#include <unistd.h>
#include <array>
#include <span>

#include "tests/support/served.hpp"

namespace crokinole {

namespace {

class LightSocket final : public Socket {
 public:
  LightSocket(const WebAddress& address, const Descriptor& watcher)
      : line_(dial_loopback(address.port)) {
    if (!line_.write_all("GET " + address.path +
                         " HTTP/1.1\r\nHost: x\r\nConnection: upgrade\r\nUpgrade: "
                         "websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
                         "AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n") ||
        !line_.read_some().starts_with("HTTP/1.1 101"))
      throw std::runtime_error("no WebSocket was opened");
    epoll_event wanted{EPOLLIN, {this}};
    epoll_ctl(watcher.number(), EPOLL_CTL_ADD, line_.number(), &wanted);
  }

  /// As one frame of text, with a mask of zeros.
  void send(const std::string& message) override {
    const std::size_t size = message.size();
    const std::string length =
        size < 126 ? std::string{static_cast<char>(0x80 + size)}
                   : std::string{'\xfe', static_cast<char>(size >> 8), static_cast<char>(size)};
    if (!line_.write_all('\x81' + length + std::string(4, 0) + message)) line_ = Descriptor();
  }

  std::optional<std::string> receive() override {
    const auto byte = [this](std::size_t at) -> std::size_t {
      return static_cast<unsigned char>(unread_[at]);
    };
    if (unread_.size() < 4) return std::nullopt;
    const std::size_t head = byte(1) < 126 ? 2 : (byte(1) == 126 ? 4 : 10);
    if (unread_.size() < head) return std::nullopt;
    std::size_t size = head == 2 ? byte(1) : 0;
    for (std::size_t at = 2; at < head; ++at) size = size << 8 | byte(at);
    if (unread_.size() < head + size) return std::nullopt;
    std::string message = unread_.substr(head, size);
    unread_.erase(0, head + size);
    return message;
  }

  [[nodiscard]] std::optional<std::string> ended() const override {
    return line_.is_open() ? std::nullopt : std::optional("closed");
  }

  void take_in(std::span<char> buffer) {
    const ssize_t size = read(line_.number(), buffer.data(), buffer.size());
    if (size <= 0) return void(line_ = Descriptor());
    unread_.append(buffer.data(), static_cast<std::size_t>(size));
  }

 private:
  Descriptor line_;
  std::string unread_;
};

class LightSockets final : public Sockets {
 public:
  std::unique_ptr<Socket> open(const WebAddress& address) override {
    return std::make_unique<LightSocket>(address, watcher_);
  }

  void poll(Seconds wait) override {
    const int count = epoll_wait(watcher_.number(), ready_.data(), static_cast<int>(ready_.size()),
                                 static_cast<int>(1000 * wait));
    for (int index = 0; index < count; ++index)
      static_cast<LightSocket*>(ready_[index].data.ptr)->take_in(buffer_);
  }

 private:
  Descriptor watcher_{epoll_create1(EPOLL_CLOEXEC)};
  std::array<epoll_event, 4096> ready_{};
  std::array<char, 65536> buffer_{};
};

}  // namespace

std::unique_ptr<Sockets> light_sockets() {
  return std::make_unique<LightSockets>();
}

}  // namespace crokinole
