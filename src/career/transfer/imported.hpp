#pragma once

#include "src/career/tournament/tournament.hpp"
#include "src/platform/storage.hpp"
#include "src/store/notices.hpp"
#include "src/store/settings.hpp"

namespace crokinole {

/// What an import has done, and has left for the player to decide.
struct Imported {
  /// Where each game that was offered now is, whether it was new or not.
  std::vector<StoredName> games;
  std::size_t new_games = 0;
  std::size_t new_drills = 0;
  /// By name.
  std::vector<Message> new_players;
  std::vector<Message> players_with_new_results;
  bool new_tournament = false;
  /// How many files were sound.
  std::size_t files_read = 0;

  /// A player who was added beside one here who may be the same person.
  struct Namesake {
    ProfileId here;
    ProfileId added;
  };
  std::vector<Namesake> namesakes;

  /// These two would take the place of the ones here, so they are not stored.
  std::optional<Settings> settings;
  std::optional<Tournament> tournament;
  /// Nobody had played on this device, so this is a backup being restored.
  bool into_a_new_home = false;

  /// One for each file that was refused, and each fault in the others.
  Notices faults;
  /// On what was done that the player might not expect.
  Notices remarks;

  /// A sentence, which is empty if no file could be used.
  [[nodiscard]] std::string summary() const;
  /// Whether its settings are to be taken unasked, as there are none here to lose.
  [[nodiscard]] bool restores_settings(Settings here) const;
};

}  // namespace crokinole
