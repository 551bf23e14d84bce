#include "tests/support/served.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <array>
#include <csignal>
#include <fstream>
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
  std::vector<std::string> words{CROKINOLE_PROGRAM,     "serve",  "--port",
                                 std::to_string(port_), "--data", data.path()};
  words.insert(words.end(), flags_.begin(), flags_.end());
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  const Descriptor output(ends[0]);
  if ((process_ = fork()) == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(ends[1], STDOUT_FILENO);
    execv(arguments[0], arguments.data());
    _exit(1);
  }
  close(ends[1]);
  const std::string line = output.read_some();
  if (!line.starts_with("listening on http://127.0.0.1:"))
    throw std::runtime_error("the server said: " + line);
  port_ = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
}

int Served::stop(bool gently) {
  int status = 0;
  if (process_ <= 0) return status;
  kill(process_, gently ? SIGTERM : SIGKILL);
  waitpid(std::exchange(process_, 0), &status, 0);
  return status;
}

Answer Served::ask(const std::string& line, const std::string& body,
                   const std::string& headers) const {
  const Descriptor socket = dial_loopback(port_);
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

double Served::peak_megabytes() const {
  std::ifstream status(fmt::format("/proc/{}/status", process_));
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmHWM:")) return std::stod(line.substr(6)) / 1024;
  }
  return 0;
}

}  // namespace crokinole
