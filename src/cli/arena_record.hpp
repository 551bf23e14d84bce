#pragma once

#include <mutex>

#include "game/game.hpp"
#include "src/platform/files.hpp"
#include "src/platform/interruption.hpp"

namespace crokinole {

/// The saved game of `arena --save`. However the match ends, it holds the rounds that were
/// finished. Any thread may use it.
class ArenaRecord {
 public:
  /// Throws InputError if `rounds` cannot be saved there.
  ArenaRecord(Path path, const GameSetup& setup, int rounds);

  /// In the order of the rounds' numbers.
  void add_round(const Game& round);
  /// Writes the file, unless no round is finished or none is new. Returns whether it holds any.
  /// Throws InputError.
  bool save();

 private:
  void save_before_ending();

  Path path_;
  std::mutex mutex_;
  Game game_;
  NodeId saved_ = kRoot;
  /// Last, as it uses all the rest.
  InterruptionWatch watch_{[this] { save_before_ending(); }};
};

}  // namespace crokinole
