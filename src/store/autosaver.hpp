#pragma once

#include "game/game.hpp"
#include "src/platform/files.hpp"
#include "src/platform/worker.hpp"

namespace crokinole {

/// Keeps one game's autosave up to date, off the window's thread.
class Autosaver {
 public:
  /// It goes on writing to `opened_from` only if that is an autosave which no other running copy
  /// holds. Any other game gets a new file, so a file that the player named is never changed.
  Autosaver(const Path& data, const Path& opened_from);
  /// Waits for the last save.
  ~Autosaver();

  void save(const Game& game);

  /// Why saving fails, once each time that it starts to.
  std::optional<std::string> take_failure();
  [[nodiscard]] bool busy() const { return worker_.busy(); }
  [[nodiscard]] const Path& path() const { return path_; }

 private:
  Path path_;
  /// Held for as long as this copy owns the file.
  Descriptor lock_;
  bool failing_ = false;
  /// The result is the failure, or empty.
  Worker<std::string> worker_;
};

}  // namespace crokinole
