#include "src/platform/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <system_error>

#include <optional>
#include <thread>
#include "src/platform/interruption.hpp"
#include "text/input_error.hpp"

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

struct ChildProcess::Process {
  pid_t id = -1;
  bool reaped = false;

  std::optional<int> wait_briefly() {
    for (int attempt = 0; attempt < 50 && !reaped; ++attempt) {
      int status = 0;
      reaped = waitpid(id, &status, WNOHANG) == id;
      if (reaped) return status;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return std::nullopt;
  }
};

ChildProcess::ChildProcess(const std::string& command) : process_(std::make_unique<Process>()) {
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
  const int error =
      posix_spawn(&process_->id, "/bin/sh", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw InputError("could not be started: {cause}", std::generic_category().message(error));

  replace_group(0, process_->id);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, end_with_children) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  input_ = std::move(to_child.write_end);
  output_ = std::move(from_child.read_end);
  fcntl(input_.number(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  input_ = Descriptor();
  process_->wait_briefly();
  kill(-process_->id, SIGKILL);
  replace_group(process_->id, 0);
  if (!process_->reaped) waitpid(process_->id, nullptr, 0);
}

void ChildProcess::fail_ended() {
  const std::optional<int> status = process_->wait_briefly();
  if (!status) throw InputError("closed its input or output without answering");
  if (WIFSIGNALED(*status))
    throw InputError("was killed by signal {signal} without answering", WTERMSIG(*status));
  throw InputError("exited with status {status} without answering", WEXITSTATUS(*status));
}

bool ChildProcess::offer(const std::string& line) const {
  return input_.write_all(line) || errno != EAGAIN;
}

bool ChildProcess::output_within(Seconds time) const {
  pollfd waiting{output_.number(), POLLIN, 0};
  return poll(&waiting, 1, static_cast<int>(time * 1000) + 1) > 0;
}

}  // namespace crokinole
