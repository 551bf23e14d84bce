#pragma once

#include "game/turn.hpp"

namespace crokinole {

/// How a person's shot left the hand.
struct ReleaseVerdict {
  /// "Early: a touch left, too light". Empty for a flawed shot that did its job all the same.
  std::string words;
  /// By the player's own doing.
  bool perfect = false;
};

ReleaseVerdict release_verdict(const Position& before, const Turn& turn);

}  // namespace crokinole
