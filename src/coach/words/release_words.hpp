#pragma once

#include "game/turn.hpp"

namespace crokinole {

/// How a person's shot left the hand.
struct ReleaseVerdict {
  /// "A touch left, heavy".
  std::string words;
  /// By the player's own doing.
  bool perfect = false;
};

ReleaseVerdict release_verdict(const Position& before, const Turn& turn);

}  // namespace crokinole
