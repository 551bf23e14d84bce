#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

namespace crokinole {

/// Starts tasks in the order given, on threads that it makes as they are needed.
class ThreadPool {
 public:
  enum class Priority : std::uint8_t { low, usual };

  explicit ThreadPool(std::size_t most_threads, Priority priority = Priority::low)
      : most_threads_(most_threads), priority_(priority) {}

  /// The task must not throw. All that were posted are run before the pool goes.
  void post(std::function<void()> task);

 private:
  void serve(const std::stop_token& closing);

  std::size_t most_threads_;
  Priority priority_;
  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::deque<std::function<void()>> waiting_;
  std::size_t running_ = 0;
  /// Last, so that they are joined before the rest goes.
  std::vector<std::jthread> threads_;
};

}  // namespace crokinole
