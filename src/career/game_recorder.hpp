#pragma once

#include "game/commands.hpp"
#include "src/store/autosaver.hpp"

namespace crokinole {

/// Follows a game's events for the player's files: it autosaves the game, and counts it the moment
/// that it is decided, however much of it is still to be shown.
class GameRecorder {
 public:
  GameRecorder(Storage& storage, Notices& notices, const std::optional<StoredName>& opened_from);

  /// For a game that has just begun, so that it is the one to continue.
  void save(const Game& game) { saver_.save(game); }
  void follow(const Event& event, const Game& game);
  /// Returns whether a save is still being written.
  bool update() { return saver_.update(); }
  [[nodiscard]] const StoredName& file() const { return saver_.file(); }

  /// Another running copy has gone on with this game, so what is played here is a copy of it.
  [[nodiscard]] bool parted() const { return saver_.parted(); }

 private:
  Storage& storage_;
  Notices& notices_;
  Autosaver saver_;
};

}  // namespace crokinole
