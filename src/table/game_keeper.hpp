#pragma once

#include "src/room/messages.hpp"
#include "src/store/autosaver.hpp"

namespace crokinole {

/// Follows a room's events for the player's files: it autosaves the game, and counts it the moment
/// that it is decided, however much of it is still to be shown.
class GameKeeper {
 public:
  GameKeeper(Storage& storage, Notices& notices, const std::optional<StoredName>& opened_from);

  void follow(const RoomEvent& event, const Game& game);
  /// Returns whether a save is still being written.
  bool update();
  /// Whether winning would climb the ladder, as the game stands.
  [[nodiscard]] bool ladder_at_stake(const Game& game) const;

 private:
  Storage& storage_;
  Notices& notices_;
  Autosaver saver_;
};

}  // namespace crokinole
