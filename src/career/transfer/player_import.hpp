#pragma once

#include "src/career/transfer/home_records.hpp"

namespace crokinole {

/// Says who the people in another device's files are here.
struct PlayerMap {
  /// As they are stored here.
  Profiles here;
  /// Who that device's first player is here, if its files said who they are: kGuest for nobody.
  std::optional<ProfileId> first;

  /// The id to store here. Where the first player is not known, they go by their name.
  [[nodiscard]] ProfileId id_here(ProfileId id, std::string_view name = {}) const;
};

/// Merges each offered player into the one here who is the same person, or else adds them.
/// docs/formats.md gives the rules.
PlayerMap import_players(const HomeRecords& records, Storage& storage, Imported& done);

}  // namespace crokinole
