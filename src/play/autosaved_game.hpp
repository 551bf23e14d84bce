#pragma once

#include <memory>
#include <optional>

#include "src/career/game_recorder.hpp"
#include "src/platform/jobs.hpp"
#include "src/room/game_link.hpp"

namespace crokinole {

/// Where a game that is opened comes from. A new one has neither.
struct GameOrigin {
  std::optional<StoredName> opened_from;
  /// It is someone else's, or a second of the player's own.
  bool copy = false;
};

/// A game on this machine that is saved as it goes, and counted when it is decided. It keeps its
/// terms only in its own autosave: any other is played on as a copy, and so is one that was cut
/// short.
std::unique_ptr<GameLink> autosaved_game(Game game, GameOrigin origin, Jobs& jobs, Storage& storage,
                                         Notices& notices);
/// A try, as from the free table. It is not saved, and counts for nothing.
std::unique_ptr<GameLink> practice_game(Game game, Jobs& jobs);

}  // namespace crokinole
