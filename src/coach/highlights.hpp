#pragma once

#include "game/game.hpp"

namespace crokinole {

/// A shot worth showing again.
struct Highlight {
  NodeId turn = kRoot;
  /// "Ricochet 20".
  std::string name;
  /// Higher for a rarer shot, and for one that decided more.
  int merit = 0;
};

/// The best shots on the way to the game's cursor, the best first: at most `most`, and only those
/// that did something. The winners' count for more.
std::vector<Highlight> best_shots(const Game& game, std::size_t most);

}  // namespace crokinole
