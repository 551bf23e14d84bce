#pragma once

#include <atomic>

#include "src/platform/thread_pool.hpp"

namespace crokinole {

/// A thread that does what the server's own must not wait for, in the order given.
class Worker {
 public:
  using Task = std::function<void()>;

  /// `wake` is called on the worker's thread when `run_sequels` has something to do.
  Worker(Task wake, ThreadPool::Priority priority) : wake_(std::move(wake)), thread_(1, priority) {}

  /// `work` must not throw. `sequel` never leaves this thread, so only it may hold a connection.
  void post(Task work, Task sequel) {
    sequels_.push_back(std::move(sequel));
    thread_.post([this, work = std::move(work)] {
      work();
      ++finished_;
      wake_();
    });
  }

  void run_sequels() {
    while (finished_ > 0) {
      --finished_;
      const Task sequel = std::move(sequels_.front());
      sequels_.pop_front();
      sequel();
    }
  }

  [[nodiscard]] bool busy() const { return !sequels_.empty(); }

 private:
  Task wake_;
  std::deque<Task> sequels_;
  std::atomic<std::size_t> finished_ = 0;
  /// Last, so that it is joined before the rest goes.
  ThreadPool thread_;
};

}  // namespace crokinole
