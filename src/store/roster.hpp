#pragma once

#include <deque>

#include "src/store/profiles_file.hpp"

namespace crokinole {

/// The profiles, as one running copy of the game has them. A change holds at once, and is stored
/// off the window's thread, on top of whatever another running copy has stored.
class Roster {
 public:
  Roster(Storage& storage, Notices& notices);
  Roster(const Roster&) = delete;
  Roster& operator=(const Roster&) = delete;
  ~Roster() { finish(); }

  [[nodiscard]] const Profiles& contents() const { return contents_; }
  /// The device's own player is always there, and first.
  [[nodiscard]] const std::vector<Profile>& profiles() const { return contents_.all; }
  [[nodiscard]] const Profile* find(ProfileId id) const { return contents_.find(id); }
  /// That profile, or else a guest's default one.
  [[nodiscard]] Profile profile_or_guest(ProfileId id) const;
  [[nodiscard]] const Profile* named(std::string_view name) const { return contents_.named(name); }
  /// Whose practice, tour and statistics the menus are.
  [[nodiscard]] const Profile& current() const;
  [[nodiscard]] const std::optional<GameSetup>& last_table() const { return contents_.last_table; }
  /// Whether nobody has named this profile, chosen anything for it, or shot as it.
  [[nodiscard]] bool is_unused(const Profile& profile) const;

  /// Returns its new id, or kGuest if there is no room.
  ProfileId add(Profile profile);
  /// `edit` is run again on another thread, so it must own all that it reads.
  void change(ProfileId id, const std::function<void(Profile&)>& edit);
  /// Any but the first.
  void remove(ProfileId id);
  void set_current(ProfileId id);
  void set_last_table(const GameSetup& setup);

  /// Passes on the notices of writes that are done. Returns whether any is not.
  bool update();
  /// Waits for all of them.
  void finish();
  /// Runs something that works on the stored profiles directly, and takes up what it leaves.
  void let_change(const std::function<void()>& action);

 private:
  struct Write {
    std::shared_ptr<Notices> notices;
    std::future<void> done;
  };

  void apply(const std::function<void(Profiles&)>& edit);
  void finish_oldest();

  Storage& storage_;
  Notices& notices_;
  Profiles contents_;
  std::deque<Write> writes_;
  /// A failure is reported once, not at every shot.
  Notices reported_;
};

}  // namespace crokinole
