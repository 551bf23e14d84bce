#pragma once

#include "game/game.hpp"
#include "src/platform/storage.hpp"

namespace crokinole {

// The player's games: one autosave for each game played, and the copies saved by name.

struct ShelvedGame {
  StoredName file;
  /// The name that it was saved by; empty for an autosave.
  std::string name;
  /// Nothing where the file's date is in the future, and so says nothing.
  std::optional<Time> saved;
};

/// Newest first, and last those whose date is unknown.
std::vector<ShelvedGame> shelved_games(const Storage& storage);
/// The same for those that were deleted, and can be restored.
std::vector<ShelvedGame> deleted_games(const Storage& storage);

/// The autosaves, from the one last played. Dates on files can be wrong, so they decide only among
/// games that are not on the list that note_played keeps.
std::vector<StoredName> games_by_last_play(Storage& storage);
/// The first of those, found without going through the rest.
std::optional<StoredName> last_played(Storage& storage);
/// Those that were rated and unfinished when they were last played here, or imported.
std::vector<StoredName> rated_games_under_way(Storage& storage);
void note_played(Storage& storage, const StoredName& autosave, const Game& game);
/// It does not become the game to continue.
void note_imported(Storage& storage, const StoredName& autosave, const Game& game);

/// Takes that list from another device, if there is none here. Throws InputError if it is damaged.
void restore_recent_games(Storage& storage, const std::string& text);

/// When its game began, if a file has such a name as new_autosave gives.
std::optional<Time> time_in_autosave_name(const std::string& file);

/// A name that no other game has.
StoredName new_autosave();
/// Where a game saved as `name` goes. Whatever the name holds, that is one file, and different
/// names give different files.
StoredName named_save(std::string_view name);

}  // namespace crokinole
