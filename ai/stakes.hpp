#pragma once

#include "ai/prospects.hpp"

namespace crokinole {

/// What the end of this round is worth to one side: its chance of the game between these players,
/// or of the round where no game is given.
class Stakes {
 public:
  Stakes(const Situation& situation, Side side);

  /// For a forecast from after the situation's shot. `finished` says that it is the round's exact
  /// result.
  [[nodiscard]] Probability chance(const Forecast& forecast, bool finished) const;
  /// Whether more than this round is at stake.
  [[nodiscard]] bool for_game() const { return game_.has_value(); }

 private:
  Side side_;
  std::optional<GameContext> game_;
  /// None in a shoot-out, whose forecast is that of the game.
  std::optional<Prospects> prospects_;
  /// In points: how far the round may yet stray from a forecast.
  double deviation_ = 0;

  /// With two sides and no use for the margin, a round has only three results.
  struct Results {
    Probability win;
    Probability tie;
    Probability loss;
  };
  std::optional<Results> results_;
};

}  // namespace crokinole
