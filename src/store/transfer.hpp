#pragma once

#include <optional>

#include "src/platform/archive.hpp"
#include "src/store/roster.hpp"

namespace crokinole {

// The player's files, carried between copies of the game. docs/formats.md gives the rules.

/// Of one file that is imported, and of all that a zip file unpacks to.
inline constexpr std::size_t kMostImportBytes = std::size_t{512} << 20;

/// A zip file of all of them, as they are stored. One that cannot be read gives a notice.
NamedBytes export_all(const Storage& storage, Notices& notices);

/// What an import has done, and has left for the player to decide.
struct Imported {
  /// Where each game that was offered now is, whether it was new or not.
  std::vector<StoredName> games;
  std::size_t new_games = 0;
  std::size_t new_drills = 0;
  /// Profiles, statistics and the like, which were merged with those here.
  std::size_t records = 0;
  /// These would take the place of the ones here, so they are not stored.
  std::optional<std::string> settings;
  std::optional<std::string> tournament;
  /// One for each file that was refused, and each fault in the others.
  Notices faults;

  /// A sentence, which is empty if no file could be used.
  [[nodiscard]] std::string summary() const;
};

/// Adds files of any of the game's formats, and zip files of them. It removes nothing.
Imported import_files(const std::vector<NamedBytes>& files, Storage& storage, Roster& roster);

/// Stores the tournament that an import held back. Throws InputError.
void replace_tournament(Storage& storage, const std::string& text);

}  // namespace crokinole
