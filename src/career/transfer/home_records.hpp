#pragma once

#include "src/career/practice/notebook.hpp"
#include "src/career/transfer/imported.hpp"
#include "src/career/transfer/offered_files.hpp"
#include "src/store/statistics.hpp"

namespace crokinole {

/// A player of another device, with all that is theirs.
struct OfferedPlayer {
  /// Its id is kFirstProfile if the files give them none.
  Profile profile{.id = kFirstProfile, .once_unidentified = true};
  /// kFirstProfile means them in that device's files.
  bool first = false;
  std::optional<Statistics> statistics;
  /// Of the file that those came in.
  std::uint64_t fingerprint = 0;
  std::vector<Study> studies;

  [[nodiscard]] bool has_results() const { return statistics && statistics->has_results(); }
};

/// All of an offered home but its games and drills, read and checked. Nothing has been written.
struct HomeRecords {
  std::vector<OfferedPlayer> players;
  /// Nothing if there is no profiles file.
  std::optional<Profiles> profiles;
  std::optional<Tournament> tournament;
  std::optional<Settings> settings;
  /// These are read when their turn comes.
  std::vector<const OfferedFile*> games;
  std::vector<const OfferedFile*> drills;
  std::vector<const OfferedFile*> lists_of_recent_games;
};

/// Reads each file with the reader that the game itself uses. `here` says which ids are known.
HomeRecords read_home(const OfferedHome& home, const Profiles& here, KeySpeller speller,
                      Imported& done);

}  // namespace crokinole
