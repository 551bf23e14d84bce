#include "tests/support/served.hpp"

#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <csignal>
#include "src/platform/machine.hpp"

namespace crokinole {

Descriptor dial_loopback(std::uint16_t port, bool narrow) {
  Descriptor line(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  const int on = 1;
  setsockopt(line.number(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  // The far end sizes its buffer by the segment.
  if (const int bytes = 536; narrow) {
    setsockopt(line.number(), SOL_SOCKET, SO_RCVBUF, &bytes, sizeof bytes);
    setsockopt(line.number(), IPPROTO_TCP, TCP_MAXSEG, &bytes, sizeof bytes);
  }
  if (connect(line.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
    return Descriptor();
  return line;
}

void Served::start() {
  prepare_to_serve();
  std::vector<std::string> words{CROKINOLE_SERVER, "--port", std::to_string(port_), "--data",
                                 data.path()};
  words.insert(words.end(), flags_.begin(), flags_.end());
  const std::string line = process_.emplace(words).read_output();
  if (!line.starts_with("listening on http://127.0.0.1:"))
    throw std::runtime_error("the server said: " + line);
  port_ = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
}

int Served::stop(bool gently) {
  return process_.value().end(gently ? SIGTERM : SIGKILL);
}

Answer ask_loopback(std::uint16_t port, const std::string& line, const std::string& body,
                    const std::string& headers) {
  const Descriptor socket = dial_loopback(port);
  if (!socket.write_all(fmt::format(
          "{} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n{}Content-Length: {}\r\n\r\n{}", line,
          headers, body.size(), body)))
    return {};
  std::string text;
  for (std::string part; !(part = socket.read_some()).empty();) text += part;
  const std::size_t end = text.find("\r\n\r\n");
  if (end == std::string::npos) return {};
  return {std::stoi(text.substr(9)), text.substr(0, end), text.substr(end + 4)};
}

}  // namespace crokinole
