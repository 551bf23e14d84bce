#pragma once

#include "src/career/practice/notebook.hpp"
#include "src/platform/jobs.hpp"
#include "src/store/profile.hpp"

namespace crokinole {

/// Goes through one profile's shots in a saved game.
struct StudyRequest {
  static constexpr std::string_view kName = "study";
  static constexpr std::size_t kMembers = 2;
  /// One study, or none if the game is unfinished or cannot be opened.
  using Result = std::vector<Study>;

  std::string record;
  /// All that the player has had.
  std::vector<ProfileId> ids;

  [[nodiscard]] Result run(const std::stop_token& stop) const;
};

/// Brings a profile's notebook up to date with the games last played, one at a time.
class NotebookUpdater {
 public:
  NotebookUpdater(Storage& storage, Notices& notices, Jobs& jobs, ProfileId profile);

  /// Returns whether any game is still to be studied.
  bool update();
  [[nodiscard]] std::size_t games_left() const { return waiting_.size(); }

  /// Of the recent games in which the player had a choice to make.
  [[nodiscard]] std::vector<HabitRecord> recent() const;
  [[nodiscard]] std::vector<Puzzle> puzzles() const;

 private:
  Storage& storage_;
  Notices& notices_;
  ProfileId profile_;
  std::vector<ProfileId> ids_;
  std::vector<Study> studies_;
  /// The one being studied is the last.
  std::vector<StoredName> waiting_;
  Job<StudyRequest> job_;
};

}  // namespace crokinole
