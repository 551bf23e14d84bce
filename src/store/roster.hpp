#pragma once

#include <deque>

#include "src/platform/storage.hpp"
#include "src/settings/profile.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// The people who play here, and the table that they last sat at. A change holds at once, and is
/// stored off the window's thread, on top of whatever another running copy has stored.
class Roster {
 public:
  Roster(Storage& storage, Notices& notices);
  Roster(const Roster&) = delete;
  Roster& operator=(const Roster&) = delete;
  ~Roster() { finish(); }

  /// The first profile is always there, and first.
  [[nodiscard]] const std::vector<Profile>& profiles() const { return contents_.profiles; }
  /// Null for a guest, or for one that has been removed.
  [[nodiscard]] const Profile* find(ProfileId id) const;
  /// Whose practice, ladder and statistics the menus are.
  [[nodiscard]] const Profile& current() const;
  /// The format, the board, and each seat's name, bot, style and profile.
  [[nodiscard]] const std::optional<GameSetup>& last_table() const { return contents_.last_table; }

  /// Returns its identity, which is new unless it came with a free one; kGuest if there is no room.
  ProfileId add(Profile profile);
  /// `edit` is run again on another thread, so it must own all that it reads.
  void change(ProfileId id, const std::function<void(Profile&)>& edit);
  void remove(ProfileId id);
  void set_current(ProfileId id);
  void set_last_table(const GameSetup& setup);

  /// Passes on the notices of writes that are done. Returns whether any is not.
  bool update();
  /// Waits for all of them.
  void finish();

  struct Contents {
    std::vector<Profile> profiles;
    ProfileId current = kFirstProfile;
    std::optional<GameSetup> last_table;
  };

 private:
  struct Write {
    std::shared_ptr<Notices> notices;
    std::future<void> done;
  };

  void apply(const std::function<void(Contents&)>& edit);
  void finish_oldest();

  Storage& storage_;
  Notices& notices_;
  Contents contents_;
  std::deque<Write> writes_;
  /// A failure is reported once, not at every shot.
  Notices reported_;
};

}  // namespace crokinole
