#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "ai/style.hpp"
#include "game/game.hpp"

namespace crokinole {

/// One of a player's turns, with the position that it was played from.
struct PlayedShot {
  Position before;
  Turn turn;
};
/// Those on the line of play that had no help, the latest first.
std::vector<PlayedShot> shots_of(const Game& game, Player player);

/// Fewer say too little of anyone. It is most of a game.
inline constexpr std::size_t kFewestGhostShots = 24;
/// More would only take longer.
inline constexpr std::size_t kMostGhostShots = 320;

/// What a ghost is made of, less its name.
struct GhostFit {
  /// How many it was fitted to. With too few, the rest means nothing.
  std::size_t shots = 0;
  Hand hand;
  Style style = Style::balanced;
  double judgement = 0;
  Radians spot = 0;

  [[nodiscard]] Ghost named(std::string name) const;
};

/// The ghost that would have done as well as these shots, from the same positions, and in the same
/// style. The latest come first. docs/bots.md has the method.
GhostFit fit_ghost(std::vector<PlayedShot> shots, const std::stop_token& stop = {});

/// Fits a ghost to one person's shots in saved games.
struct GhostRequest {
  static constexpr std::string_view kName = "ghost";
  static constexpr std::size_t kMembers = 2;
  using Result = GhostFit;
  /// The latest first.
  std::vector<std::string> records;
  /// All that the person has had.
  std::vector<ProfileId> ids;
  [[nodiscard]] Result run(const std::stop_token& stop) const;
};

}  // namespace crokinole
