#pragma once

#include "game/turn.hpp"
#include "text/message.hpp"

namespace crokinole {

/// How a person's shot left the hand.
struct ReleaseVerdict {
  /// "A touch left, too heavy".
  std::string words;
  /// By the player's own doing.
  bool perfect = false;
  /// What `words` lists, for a field of a sentence.
  std::vector<Message> remarks;
};

ReleaseVerdict release_verdict(const Position& before, const Turn& turn);

}  // namespace crokinole
