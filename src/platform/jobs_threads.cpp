#include <map>
#include <utility>

#include "src/platform/jobs.hpp"
#include "src/platform/thread_pool.hpp"

namespace crokinole {

namespace {

/// A long job, such as a quick match, must not hold up a bot, so each gets a thread of its own.
/// The game never has this many at once.
constexpr std::size_t kMostThreads = 8;

class ThreadJobs final : public Jobs {
 public:
  explicit ThreadJobs(JobKinds kinds) : kinds_(kinds) {}

  Ticket start(std::string_view name, Bytes request) override {
    const JobKind& kind = kind_named(kinds_, name);
    const std::scoped_lock lock(mutex_);
    const Ticket ticket = ++last_ticket_;
    pool_.post(
        [this, ticket, &kind, request = std::move(request), stop = open_[ticket].stop.get_token()] {
          if (!stop.stop_requested()) finish(ticket, kind.run(request, stop));
        });
    return ticket;
  }

  std::optional<Bytes> take(Ticket ticket) override {
    const std::scoped_lock lock(mutex_);
    if (!open_.at(ticket).result) return std::nullopt;
    return std::move(open_.extract(ticket).mapped().result);
  }

  void cancel(Ticket ticket) override {
    const std::scoped_lock lock(mutex_);
    open_.at(ticket).stop.request_stop();
    open_.erase(ticket);
  }

 private:
  struct Open {
    std::stop_source stop;
    std::optional<Bytes> result;
  };

  void finish(Ticket ticket, Bytes result) {
    const std::scoped_lock lock(mutex_);
    if (const auto open = open_.find(ticket); open != open_.end())
      open->second.result = std::move(result);
  }

  JobKinds kinds_;
  std::mutex mutex_;
  Ticket last_ticket_ = 0;
  std::map<Ticket, Open> open_;
  ThreadPool pool_{kMostThreads};
};

}  // namespace

std::unique_ptr<Jobs> system_jobs(JobKinds kinds) {
  return std::make_unique<ThreadJobs>(kinds);
}

}  // namespace crokinole
