#include "src/career/transfer/import.hpp"

#include <algorithm>

#include "src/career/tournament/tournament_file.hpp"
#include "src/career/transfer/game_import.hpp"
#include "src/store/library.hpp"
#include "src/store/spare_copies.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

bool is_new_home(Storage& storage) {
  Notices said_elsewhere;
  const Profiles profiles = load_profiles(storage, said_elsewhere);
  return profiles.all.size() == 1 && !profiles.all.front().is_named() &&
         !load_statistics(storage, said_elsewhere).has_results();
}

/// Whether `later` is the same tournament, with every result of `earlier`.
bool has_all_of(const Tournament& later, const Tournament& earlier) {
  return later.seed == earlier.seed &&
         std::ranges::all_of(earlier.results, [&](const auto& result) {
           return later.results.contains(result.first);
         });
}

void import_tournament(Tournament tournament, const PlayerMap& players, Storage& storage,
                       Imported& done) {
  for (Entrant& entrant : tournament.entrants) {
    if (!entrant.is_person()) continue;
    entrant.profile = players.id_here(entrant.profile, entrant.name);
    // Someone who is not here has an id that nobody has, as one who was removed does.
    if (entrant.profile == kGuest) entrant.profile = fresh_profile_id();
  }
  Notices said_elsewhere;
  const std::optional<Tournament> here = load_tournament(storage, said_elsewhere);
  if (here && has_all_of(*here, tournament)) return;
  if (here) {
    done.tournament = tournament;
  } else {
    replace_tournament(storage, tournament);
    done.new_tournament = true;
  }
}

void import_home(const OfferedHome& home, Storage& storage, KeySpeller speller, Imported& done) {
  Notices said_elsewhere;
  const HomeRecords records =
      read_home(home, load_profiles(storage, said_elsewhere), speller, done);
  const PlayerMap players = import_players(records, storage, done);
  const auto take_each = [&](const std::vector<const OfferedFile*>& files, const auto& take) {
    for (const OfferedFile* file : files)
      or_name_the_fault(file->label, done.faults, [&] {
        take(*file);
        ++done.files_read;
      });
  };
  // Before the games, which add to that list.
  take_each(records.lists_of_recent_games,
            [&](const OfferedFile& file) { restore_recent_games(storage, file.text()); });
  take_each(records.games,
            [&](const OfferedFile& file) { import_game(file, players, storage, done); });
  take_each(records.drills, [&](const OfferedFile& file) { import_drill(file, storage, done); });
  if (records.tournament)
    or_name_the_fault(kTournamentFile.file, done.faults,
                      [&] { import_tournament(*records.tournament, players, storage, done); });
  if (records.settings) done.settings = records.settings;
}

}  // namespace

Imported import_files(const std::vector<NamedBytes>& files, Storage& storage, KeySpeller speller) {
  // Nothing else holds this shelf, so the files on the others can be revised meanwhile.
  const Hold one_at_a_time = storage.hold(Shelf::replaced);
  Imported done;
  // The first player needs their id, if the game has never been opened here.
  revise_profiles(storage, done.faults, [](Profiles& /*stored*/) {});
  done.into_a_new_home = is_new_home(storage);
  for (const OfferedHome& home : offered_homes(files, done.faults))
    import_home(home, storage, speller, done);
  return done;
}

void replace_tournament(Storage& storage, const Tournament& tournament) {
  keep_spare_copy(storage, kTournamentFile);
  Notices failures;
  start_tournament(storage, failures, tournament);
  require_no_failure(failures);
}

}  // namespace crokinole
