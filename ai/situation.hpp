#pragma once

#include <optional>

#include "ai/thinking.hpp"
#include "physics/hand.hpp"
#include "physics/material.hpp"
#include "rules/match.hpp"

namespace crokinole {

/// The game that a round is part of.
struct GameContext {
  Format format;
  Standing standing;

  bool operator==(const GameContext&) const = default;
};

/// All that a bot knows when it chooses. A copy, so a search shares nothing with the game.
struct Situation {
  Position position;
  PerPlayer<Hand> hands{};
  Material material;
  /// Without it, the bot plays to win this round.
  std::optional<GameContext> game;
  /// How each player chooses shots. Where it is not known, they are taken to choose like the level
  /// whose hand is nearest to theirs.
  PerPlayer<std::optional<Choosing>> choosing{};

  [[nodiscard]] const Hand& hand() const { return hands[position.player()]; }
  bool operator==(const Situation&) const = default;
};

}  // namespace crokinole
