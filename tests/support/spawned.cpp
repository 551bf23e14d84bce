#include "tests/support/spawned.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <array>
#include <csignal>
#include <fstream>

namespace crokinole {

Spawned::Spawned(std::vector<std::string> words, unsigned user) {
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  output_ = Descriptor(ends[0]);
  if ((process_ = fork()) == 0) {
    if (user != 0 && (chdir("/") != 0 || setgid(user) != 0 || setuid(user) != 0)) _exit(1);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(ends[1], STDOUT_FILENO);
    execvp(arguments[0], arguments.data());
    _exit(1);
  }
  close(ends[1]);
}

Spawned::~Spawned() {
  end(SIGKILL);
}

int Spawned::end(int signal) {
  int status = 0;
  if (process_ <= 0) return status;
  kill(process_, signal);
  waitpid(std::exchange(process_, 0), &status, 0);
  return status;
}

double Spawned::peak_megabytes() const {
  std::ifstream status(fmt::format("/proc/{}/status", process_));
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("VmHWM:")) return std::stod(line.substr(6)) / 1024;
  }
  return 0;
}

std::uint16_t free_port() {
  const Descriptor probe(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* const place = reinterpret_cast<sockaddr*>(&address);
  if (bind(probe.number(), place, size) != 0 || getsockname(probe.number(), place, &size) != 0)
    throw std::runtime_error("no free port");
  return ntohs(address.sin_port);
}

}  // namespace crokinole
