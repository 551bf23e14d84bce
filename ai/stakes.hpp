#pragma once

#include "ai/forecast.hpp"
#include "ai/situation.hpp"

namespace crokinole {

/// A side's chance of the game between two rounds, with evenly matched players.
Probability game_chance(const Format& format, const Standing& standing, Side side);

/// What the end of this round is worth to one side: its chance of the game, or of the round
/// where no game is given.
class Stakes {
 public:
  Stakes(const Situation& situation, Side side);

  /// `finished` says that the forecast is the round's exact result.
  [[nodiscard]] Probability chance(const Forecast& forecast, bool finished) const;

 private:
  [[nodiscard]] Probability chance_after(const Scores& points) const;

  Side side_;
  std::size_t sides_;
  std::optional<GameContext> game_;

  /// With two sides and no use for the margin, a round has only three results.
  struct Results {
    Probability win;
    Probability tie;
    Probability loss;
  };
  std::optional<Results> results_;
};

}  // namespace crokinole
