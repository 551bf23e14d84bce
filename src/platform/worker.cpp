#include "src/platform/worker.hpp"

#include <sys/resource.h>

namespace crokinole {

void lower_thread_priority() {
  // Only on Linux does this apply to one thread, and to the search threads that it then starts.
#if defined(__linux__)
  setpriority(PRIO_PROCESS, 0, 10);
#endif
}

}  // namespace crokinole
