#pragma once

#include "src/room/messages.hpp"
#include "src/store/autosaver.hpp"

namespace crokinole {

/// What a game's result will go towards, if it stays unassisted.
struct Counting {
  bool rating = false;
  bool ladder = false;
  bool tournament = false;

  [[nodiscard]] bool any() const { return rating || ladder || tournament; }
};

/// Follows a room's events for the player's files: it autosaves the game, and counts it the moment
/// that it is decided, however much of it is still to be shown.
class GameKeeper {
 public:
  GameKeeper(Storage& storage, Notices& notices, const std::optional<StoredName>& opened_from);

  void follow(const RoomEvent& event, const Game& game);
  /// The saved game says so from now on. It is not counted.
  void note_claim(Side side, const Game& game);
  /// Returns whether a save is still being written.
  bool update();
  [[nodiscard]] const StoredName& file() const { return saver_.file(); }
  /// As the game stands. It reads the player's files.
  [[nodiscard]] Counting counting(const Game& game) const;

 private:
  void save(const Game& game);
  void count(const Game& game);

  Storage& storage_;
  Notices& notices_;
  Autosaver saver_;
  std::optional<Side> claimed_;
};

/// Whether it is a whole, unassisted game of singles, of the usual length, between remembered
/// people or levels as they come.
bool is_rated(const Game& game);

}  // namespace crokinole
