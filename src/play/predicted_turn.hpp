#pragma once

#include "game/session.hpp"

namespace crokinole {

/// A shot that a person here has released, played on this machine while the server's answer is on
/// its way.
struct PredictedTurn {
  /// With that turn at its cursor.
  Game game;
  Trace trace;

  /// Whether the server's turn looks the same.
  [[nodiscard]] bool matches(const Turn& turn) const;
};

/// Nothing for a shot that dice decide, or that the server will refuse.
std::optional<PredictedTurn> predict_turn(const Game& game, const command::Shoot& shot);

}  // namespace crokinole
