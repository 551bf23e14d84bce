#pragma once

#include <mutex>

#include "game/game.hpp"
#include "src/platform/files.hpp"
#include "src/platform/interruption.hpp"
#include "src/platform/stopwatch.hpp"

namespace crokinole {

/// The saved game of `arena --save`. However the match ends, it holds the rounds that were
/// finished. Any thread may use it.
class ArenaRecord {
 public:
  /// Throws InputError if `rounds` cannot be saved there.
  ArenaRecord(Path path, const GameSetup& setup, int rounds);

  /// In the order of the rounds' numbers. Now and then it also saves, against a kill that gives no
  /// warning.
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
  Stopwatch since_saved_;
  Seconds save_after_ = 2;
  /// Last, as it uses all the rest.
  InterruptionWatch watch_{[this] { save_before_ending(); }};
};

}  // namespace crokinole
