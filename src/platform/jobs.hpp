#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>

#include "src/platform/packing.hpp"

namespace crokinole {

// Slow work, off the window's thread. A request is a struct of plain data with a `kName`, a
// `Result` type, and a `run(stop_token)` that never throws.

/// One kind of request, as a worker sees it.
struct JobKind {
  std::string_view name;
  Bytes (*run)(std::string_view request, const std::stop_token& stop);
};
using JobKinds = std::span<const JobKind>;

template <typename Request>
constexpr JobKind job_kind() {
  return {Request::kName, [](std::string_view request, const std::stop_token& stop) {
            return pack(unpack<Request>(request).run(stop));
          }};
}

/// Throws std::logic_error if there is none of that name.
const JobKind& kind_named(JobKinds kinds, std::string_view name);

/// Runs requests in whatever way the system can. No call waits.
class Jobs {
 public:
  using Ticket = std::uint64_t;

  Jobs() = default;
  Jobs(const Jobs&) = delete;
  Jobs& operator=(const Jobs&) = delete;
  virtual ~Jobs() = default;

  virtual Ticket start(std::string_view name, Bytes request) = 0;
  /// The result, once, when it is ready.
  virtual std::optional<Bytes> take(Ticket ticket) = 0;
  virtual void cancel(Ticket ticket) = 0;
};

/// This system's way to run these kinds, which must outlive it.
std::unique_ptr<Jobs> system_jobs(JobKinds kinds);

/// One request at a time. A new one replaces the last, whose result is dropped as stale.
template <typename Request>
class Job {
 public:
  using Result = typename Request::Result;

  explicit Job(Jobs& jobs) : jobs_(jobs) {}
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  void start(const Request& request) {
    cancel();
    ticket_ = jobs_.start(Request::kName, pack(request));
  }

  void cancel() {
    if (ticket_) jobs_.cancel(*ticket_);
    ticket_.reset();
  }

  /// From `start` until the result is taken.
  [[nodiscard]] bool busy() const { return ticket_.has_value(); }

  std::optional<Result> take() {
    const std::optional<Bytes> result = ticket_ ? jobs_.take(*ticket_) : std::nullopt;
    if (!result) return std::nullopt;
    ticket_.reset();
    return unpack<Result>(*result);
  }

 private:
  Jobs& jobs_;
  std::optional<Jobs::Ticket> ticket_;
};

}  // namespace crokinole
