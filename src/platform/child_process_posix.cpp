#include "src/platform/child_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <system_error>

#include "game/input_error.hpp"
#include "src/platform/interruption.hpp"
#include "src/platform/stopwatch.hpp"

namespace crokinole {

namespace {

/// Each child has its own process group, which Ctrl+C does not reach. These are the groups to end.
std::array<std::atomic<pid_t>, 8> running_groups{};

void end_with_children(int signal) {
  for (const std::atomic<pid_t>& each : running_groups) {
    if (const pid_t group = each; group > 1) kill(-group, SIGKILL);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void replace_group(pid_t from, pid_t to) {
  for (std::atomic<pid_t>& each : running_groups) {
    if (pid_t expected = from; each.compare_exchange_strong(expected, to)) return;
  }
}

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw InputError("could not be started: no pipe to it could be made");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace

ChildProcess::ChildProcess(const std::string& command) {
  survive_closed_pipes();
  Pipe to_child = make_pipe();
  Pipe from_child = make_pipe();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, to_child.read_end.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, from_child.write_end.number(), STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::array<std::string, 3> words{"sh", "-c", command};
  const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
  const int error = posix_spawn(&pid_, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw InputError("could not be started: " + std::generic_category().message(error));

  replace_group(0, pid_);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, end_with_children) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  input_ = std::move(to_child.write_end);
  output_ = std::move(from_child.read_end);
  fcntl(input_.number(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  input_ = Descriptor();
  wait_briefly();
  kill(-pid_, SIGKILL);
  replace_group(pid_, 0);
  if (!reaped_) waitpid(pid_, nullptr, 0);
}

std::optional<int> ChildProcess::wait_briefly() {
  for (int attempt = 0; attempt < 50 && !reaped_; ++attempt) {
    int status = 0;
    reaped_ = waitpid(pid_, &status, WNOHANG) == pid_;
    if (reaped_) return status;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return std::nullopt;
}

void ChildProcess::fail_ended() {
  const std::optional<int> status = wait_briefly();
  if (!status) throw InputError("closed its input or output without answering");
  if (WIFSIGNALED(*status))
    throw InputError(fmt::format("was killed by signal {} without answering", WTERMSIG(*status)));
  throw InputError(fmt::format("exited with status {} without answering", WEXITSTATUS(*status)));
}

std::string ChildProcess::ask(const std::string& line, Seconds patience) {
  constexpr std::size_t kLongestAnswer = std::size_t{1} << 20;
  const Stopwatch waited;
  if (unread_.find_first_not_of(" \t\r\n") != std::string::npos)
    throw InputError("answered one request with more than one line");
  // A program that has already gone may have left an answer, which says more than the broken pipe.
  if (!input_.write_all(line + "\n") && errno == EAGAIN)
    throw InputError("does not read its requests");

  while (true) {
    unread_.erase(0, unread_.find_first_not_of(" \t\r\n"));
    if (const std::size_t end = unread_.find('\n'); end != std::string::npos) {
      std::string answer = unread_.substr(0, end);
      unread_.erase(0, end);
      return answer;
    }
    if (unread_.size() > kLongestAnswer)
      throw InputError("sent more than 1 MiB without ending the line");
    const Seconds left = patience - waited.elapsed();
    if (left <= 0)
      throw InputError(
          fmt::format("timed out: no answer within {} s (does it flush each line?)", patience));
    pollfd waiting{output_.number(), POLLIN, 0};
    if (poll(&waiting, 1, static_cast<int>(left * 1000) + 1) <= 0) continue;
    const std::string more = output_.read_some();
    if (more.empty()) fail_ended();
    unread_ += more;
  }
}

}  // namespace crokinole
