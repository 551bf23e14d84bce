#include "src/platform/interruption.hpp"

#include <windows.h>
#include <mutex>

namespace crokinole {

namespace {

// The system calls the handler on a thread of its own, with no argument of ours.
std::mutex wish_mutex;
std::function<void()> wish;

BOOL WINAPI grant_wish(DWORD /*event*/) {
  const std::scoped_lock lock(wish_mutex);
  if (wish) wish();
  return FALSE;
}

}  // namespace

InterruptionWatch::InterruptionWatch(std::function<void()> last_wish) {
  wish = std::move(last_wish);
  SetConsoleCtrlHandler(grant_wish, TRUE);
}

InterruptionWatch::~InterruptionWatch() {
  SetConsoleCtrlHandler(grant_wish, FALSE);
  const std::scoped_lock lock(wish_mutex);
  wish = nullptr;
}

// A closed pipe is only ever an error here.
void survive_closed_pipes() {}

}  // namespace crokinole
