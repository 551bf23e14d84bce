#pragma once

#include "src/platform/storage.hpp"
#include "src/store/notices.hpp"
#include "src/store/profile.hpp"

namespace crokinole {

/// The people who play on a device, and the table that they last sat at.
struct Profiles {
  /// Never empty. The first is the device's own player, whom kFirstProfile also names.
  std::vector<Profile> all{{.id = kFirstProfile}};
  ProfileId current = kFirstProfile;
  /// The format, the board, the terms, and each seat's name, bot, style and profile.
  std::optional<GameSetup> last_table;

  /// By any of their ids. Null for a guest, or for one who has been removed.
  [[nodiscard]] const Profile* find(ProfileId id) const;
  [[nodiscard]] Profile* find(ProfileId id);
  /// However the name is typed.
  [[nodiscard]] const Profile* named(std::string_view name) const;
};

inline const StoredName kProfilesFile{Shelf::records, "profiles.json"};

/// Below 2^53, and never kGuest or kFirstProfile.
ProfileId fresh_profile_id();

/// Until the file has been revised once, the first player's id is kFirstProfile.
Profiles load_profiles(Storage& storage, Notices& notices);
/// Every id by which a saved game may know a person.
std::vector<ProfileId> ids_of(Storage& storage, ProfileId id);

/// Applies a change to what is stored now, so that two running copies lose nothing of each other's.
void revise_profiles(Storage& storage, Notices& notices,
                     const std::function<void(Profiles&)>& edit);

/// How a player's own files know them.
struct FileOwner {
  ProfileId id = kGuest;
  /// In the files' names: kFirstProfile for the device's own player, and otherwise `id`.
  ProfileId number = kGuest;
};
FileOwner file_owner(Storage& storage, ProfileId any_id);
StoredName statistics_file(ProfileId number);

}  // namespace crokinole
