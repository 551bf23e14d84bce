#pragma once

#include <functional>
#include <thread>

namespace crokinole {

/// While this lives, Ctrl+C, a hang-up or a request to end first runs `last_wish`, on another
/// thread, and then ends the program as it would have. One at a time.
class InterruptionWatch {
 public:
  explicit InterruptionWatch(std::function<void()> last_wish);
  ~InterruptionWatch();

 private:
  std::jthread watcher_;
};

/// From now on, writing to a closed pipe is an error to report, and does not end the program.
void survive_closed_pipes();

}  // namespace crokinole
