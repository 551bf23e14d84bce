#pragma once

#include "src/career/tournament/tournament.hpp"
#include "src/platform/storage.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

inline const StoredName kTournamentFile{Shelf::records, "tournament.json"};

/// The tournament that is being played, or the last one. A damaged result is left out, with a
/// notice, so that its game is played again.
std::optional<Tournament> load_tournament(Storage& storage, Notices& notices);

/// From the text of such a file from elsewhere. With one result missing it would be another
/// tournament, so any fault throws InputError.
Tournament read_whole_tournament(const std::string& text);

/// In place of any other.
void start_tournament(Storage& storage, Notices& notices, const Tournament& tournament);

/// Applies a change to what is stored now, so that two running copies lose nothing of each other's.
/// If that ends it, the place of each person who has not withdrawn goes into their statistics.
void update_tournament(Storage& storage, Notices& notices,
                       const std::function<void(Tournament&)>& change);

/// Enters the result of the due fixture whose game has this seed, if there is one.
void enter_result(Storage& storage, Notices& notices, Seed game, const FixtureResult& result);

}  // namespace crokinole
