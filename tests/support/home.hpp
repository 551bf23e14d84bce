#pragma once

#include <map>

#include "src/platform/disk_storage.hpp"
#include "src/play/all_jobs.hpp"
#include "src/store/keys.hpp"
#include "src/store/notices.hpp"
#include "tests/support/program.hpp"

namespace crokinole {

/// A player's files, in a folder that is removed afterwards.
struct Home {
  Scratch scratch;
  std::unique_ptr<Storage> storage = open();
  Notices notices;

  /// As another running copy of the game, or a later one, has them.
  [[nodiscard]] std::unique_ptr<Storage> open() const {
    return disk_storage({scratch / "config", scratch / "data"});
  }
};

/// A KeySpeller for which every name is a key's.
inline std::optional<KeyName> spell_as_given(const std::string& name) {
  return name;
}

/// Runs each request when its result is asked for, so that a test is the same every time.
class InstantJobs final : public Jobs {
 public:
  Ticket start(std::string_view name, Bytes request) override {
    open_[++last_] = {&kind_named(all_job_kinds(), name), std::move(request)};
    return last_;
  }
  std::optional<Bytes> take(Ticket ticket) override {
    if (held) return std::nullopt;
    const auto [kind, request] = open_.extract(ticket).mapped();
    return kind->run(request, {});
  }
  void cancel(Ticket ticket) override { open_.erase(ticket); }

  /// While it is set, nothing finishes.
  bool held = false;

 private:
  Ticket last_ = 0;
  std::map<Ticket, std::pair<const JobKind*, Bytes>> open_;
};

}  // namespace crokinole
