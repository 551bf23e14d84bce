#include "src/platform/system.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#include <cstdio>

namespace crokinole {

void lower_thread_priority() {
  // Only on Linux does this apply to one thread, and to the search threads that it then starts.
#if defined(__linux__)
  setpriority(PRIO_PROCESS, 0, 10);
#endif
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

std::vector<std::string> start_program(int count, const char* const* arguments) {
  return {arguments, arguments + count};
}

void report_failure(const std::string& line) {
  std::fprintf(stderr, "%s\n", line.c_str());
}

bool errors_go_to_a_terminal() {
  return isatty(STDERR_FILENO) != 0;
}

void with_errors_unprinted(const std::function<void()>& action) {
  const int kept = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3);
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  const bool diverted = kept >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
  action();
  if (diverted) dup2(kept, STDERR_FILENO);
  for (const int descriptor : {kept, nowhere}) {
    if (descriptor >= 0) close(descriptor);
  }
}

}  // namespace crokinole
