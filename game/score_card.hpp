#pragma once

#include "game/game.hpp"

namespace crokinole {

struct RoundResult {
  int number = 0;
  Stage stage = Stage::regular;
  Scores points{};
  PerSide<int> twenties{};
  /// The side that had the last shot.
  Side hammer = 0;
};

/// Counts of what a player did. "Open" shots are those on an empty board.
struct ShotCounts {
  int shots = 0;
  int twenties = 0;
  int fouls = 0;
  int open_shots = 0;
  int open_twenties = 0;
  /// Shots with an opposing disc to hit, and those that knocked at least one out.
  int hit_shots = 0;
  int takeouts = 0;

  void add(const ShotCounts& other);
  bool operator==(const ShotCounts&) const = default;
};

/// `part` out of `whole`, or 0 if there were none.
inline double rate(double part, double whole) {
  return whole > 0 ? part / whole : 0;
}

struct ScoreCard {
  /// Finished rounds only.
  std::vector<RoundResult> rounds;
  PerPlayer<ShotCounts> players{};
  /// The same, less the shots that a bot made in a person's place.
  PerPlayer<ShotCounts> own{};
  Standing standing;
};

/// The line of play that leads to `node`, from its stored results.
ScoreCard score_card(const GameTree& tree, NodeId node);

}  // namespace crokinole
