#pragma once

#include <atomic>
#include <deque>

#include "game/game.hpp"
#include "src/platform/storage.hpp"
#include "src/store/notices.hpp"

namespace crokinole {

/// Keeps one game's autosave up to date, off the window's thread.
class Autosaver {
 public:
  /// It goes on writing to `opened_from` only if that is an autosave which no other running copy
  /// holds. Any other game gets a new file, so a file that the player named is never changed.
  Autosaver(Storage& storage, const std::optional<StoredName>& opened_from, Notices& notices);
  Autosaver(const Autosaver&) = delete;
  Autosaver& operator=(const Autosaver&) = delete;
  /// Waits for the last save, and gives a notice if the game's end is not in the file.
  ~Autosaver();

  void save(const Game& game);
  /// Gives a notice each time that saving starts to fail. Returns whether a save is being written.
  bool update();

  [[nodiscard]] bool busy() const { return !writes_.empty(); }
  [[nodiscard]] const StoredName& file() const { return file_; }
  /// Whether another running copy has gone on with the game since it was opened. A rated game is
  /// then saved as a friendly copy.
  [[nodiscard]] bool parted() const { return parted_; }

 private:
  void finish_oldest();

  Storage& storage_;
  Notices& notices_;
  StoredName file_;
  Hold claim_;
  /// How many saves were asked for. One that is no longer the newest is skipped.
  std::atomic<std::size_t> asked_ = 0;
  std::deque<std::future<void>> writes_;
  /// Why the latest save failed, if it did.
  std::optional<Message> failure_;
  bool reported_ = false;
  bool parted_ = false;
};

}  // namespace crokinole
