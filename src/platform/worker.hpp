#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

namespace crokinole {

/// Lets the window's thread go first when cores are short.
void lower_thread_priority();

/// Runs one job at a time off the window's thread. A new job replaces the last, whose result is
/// dropped as stale. A job must own copies of all that it reads, and must not throw.
template <typename Result>
class Worker {
 public:
  using Job = std::function<Result(const std::stop_token&)>;

  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { cancel(); }

  void start(Job job) {
    cancel();
    const std::scoped_lock lock(mutex_);
    waiting_ = std::move(job);
    awaited_ = true;
    if (!thread_.joinable())
      thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
    changed_.notify_all();
  }

  /// Never waits.
  void cancel() {
    const std::scoped_lock lock(mutex_);
    std::exchange(stop_, {}).request_stop();
    waiting_ = nullptr;
    result_.reset();
    awaited_ = false;
  }

  /// From `start` until the result is taken.
  [[nodiscard]] bool busy() const { return awaited_; }

  /// The result, once, when it is ready.
  std::optional<Result> take() {
    const std::scoped_lock lock(mutex_);
    awaited_ = awaited_ && !result_;
    return std::exchange(result_, std::nullopt);
  }

  /// Waits for the result of the last job, if there is one.
  std::optional<Result> finish() {
    {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [this] { return !awaited_ || result_.has_value(); });
    }
    return take();
  }

 private:
  void serve(const std::stop_token& closing) {
    lower_thread_priority();
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, closing, [this] { return waiting_ != nullptr; })) {
      const Job job = std::exchange(waiting_, nullptr);
      const std::stop_token stop = stop_.get_token();
      lock.unlock();
      Result result = job(stop);
      lock.lock();
      if (!stop.stop_requested()) result_.emplace(std::move(result));
      changed_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any changed_;
  Job waiting_;
  std::stop_source stop_;
  std::optional<Result> result_;
  /// Only the owner's thread touches this.
  bool awaited_ = false;
  /// Last, so that it is joined before the rest goes.
  std::jthread thread_;
};

}  // namespace crokinole
