#pragma once

#include "game/feats.hpp"
#include "game/json_reader.hpp"

namespace crokinole {

struct Circle {
  Vec2 centre{0, 0};
  Millimetres radius = 0;

  [[nodiscard]] bool holds(Vec2 at) const { return glm::distance(at, centre) <= radius; }
};

/// What one valid shot must do. All that is given must hold.
struct Goal {
  Feats feats;
  /// The shooter stays on the board, in here.
  std::optional<Circle> rest;
  /// The shooter stays on the board, where the next player has next to no lane to it.
  bool hide = false;
  /// The shooter's side leads on points afterwards.
  bool lead = false;
};

/// A start position and a goal, under the usual rules.
struct Drill {
  std::string name;
  /// The heading that it is listed under.
  std::string group;
  /// What the player is told to do.
  std::string task;
  Position position;
  Goal goal;
};

/// docs/formats.md describes the file. Throws InputError.
Drill read_drill(const Field& root);

}  // namespace crokinole
