#include "src/platform/interruption.hpp"

#include <semaphore.h>

#include <array>
#include <atomic>
#include <csignal>
#include <utility>

namespace crokinole {

namespace {

constexpr std::array kEndings{SIGINT, SIGTERM, SIGHUP};

// A signal handler can reach only globals, and may do little more than post a semaphore.
sem_t wake_up;
std::atomic<int> caught{0};
std::array<void (*)(int), kEndings.size()> earlier_handlers{};

void note_signal(int signal) {
  caught = signal;
  sem_post(&wake_up);
}

void restore_handlers() {
  for (std::size_t i = 0; i < kEndings.size(); ++i) std::signal(kEndings[i], earlier_handlers[i]);
}

}  // namespace

InterruptionWatch::InterruptionWatch(std::function<void()> last_wish) {
  sem_init(&wake_up, 0, 0);
  for (std::size_t i = 0; i < kEndings.size(); ++i) {
    earlier_handlers[i] = std::signal(kEndings[i], note_signal);
    if (earlier_handlers[i] == SIG_IGN) std::signal(kEndings[i], SIG_IGN);
  }
  watcher_ = std::jthread([last_wish = std::move(last_wish)] {
    while (sem_wait(&wake_up) != 0) {
    }
    if (caught != 0) last_wish();
    restore_handlers();
    if (caught != 0) std::raise(caught);
  });
}

InterruptionWatch::~InterruptionWatch() {
  sem_post(&wake_up);
}

void survive_closed_pipes() {
  std::signal(SIGPIPE, SIG_IGN);
}

}  // namespace crokinole
