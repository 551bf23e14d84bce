#include "src/platform/thread_pool.hpp"

#include <algorithm>
#include <utility>

#include "src/platform/system.hpp"

namespace crokinole {

void ThreadPool::post(std::function<void()> task) {
  const std::scoped_lock lock(mutex_);
  waiting_.push_back(std::move(task));
  if (threads_.size() < std::min(most_threads_, running_ + waiting_.size()))
    threads_.emplace_back([this](const std::stop_token& closing) { serve(closing); });
  posted_.notify_one();
}

void ThreadPool::serve(const std::stop_token& closing) {
  if (priority_ == Priority::low) lower_thread_priority();
  std::unique_lock lock(mutex_);
  while (posted_.wait(lock, closing, [this] { return !waiting_.empty(); })) {
    const std::function<void()> task = std::move(waiting_.front());
    waiting_.pop_front();
    ++running_;
    lock.unlock();
    task();
    lock.lock();
    --running_;
  }
}

}  // namespace crokinole
