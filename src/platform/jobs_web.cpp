#include "src/platform/jobs.hpp"
#include "src/platform/page_web.hpp"

namespace crokinole {

namespace {

/// Each Web Worker runs another instance of this program, which knows the same kinds.
class WorkerJobs final : public Jobs {
 public:
  explicit WorkerJobs(JobKinds kinds) : kinds_(kinds) {}

  Ticket start(std::string_view name, Bytes request) override {
    return workers_.call<unsigned>("start", std::string(kind_named(kinds_, name).name),
                                   page_bytes(request));
  }

  std::optional<Bytes> take(Ticket ticket) override {
    const auto result = workers_.call<emscripten::val>("take", static_cast<unsigned>(ticket));
    return result.isUndefined() ? std::nullopt : std::optional(result.as<Bytes>());
  }

  void cancel(Ticket ticket) override {
    workers_.call<void>("cancel", static_cast<unsigned>(ticket));
  }

 private:
  JobKinds kinds_;
  const PagePart workers_ = page("workers");
};

}  // namespace

std::unique_ptr<Jobs> system_jobs(JobKinds kinds) {
  return std::make_unique<WorkerJobs>(kinds);
}

}  // namespace crokinole
