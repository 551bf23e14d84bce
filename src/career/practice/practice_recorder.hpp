#pragma once

#include "src/store/statistics.hpp"

namespace crokinole {

/// Keeps the results of exercises in a profile's statistics. The storage and notices outlive every
/// screen.
struct PracticeRecorder {
  Storage& storage;
  Notices& notices;
  ProfileId profile = kGuest;
  Footing footing = Footing::skill;

  [[nodiscard]] PracticeRecord record() const {
    return load_statistics(storage, notices, profile).practice;
  }
  void change(const std::function<void(PracticeRecord&)>& edit) const {
    update_statistics(
        storage, notices, [&](Statistics& stored) { edit(stored.practice); }, profile);
  }
};

}  // namespace crokinole
