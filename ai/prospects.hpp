#pragma once

#include "ai/endings.hpp"
#include "ai/situation.hpp"

namespace crokinole {

/// The rounds and tie-breaks that may follow a situation's round, as its players would play them.
/// A drawn game counts as an equal share of a win.
class Prospects {
 public:
  /// The situation must have a game of a set length.
  explicit Prospects(const Situation& situation);

  /// A side's chance of the game, once this round has ended with these points.
  [[nodiscard]] Probability chance_after(const Scores& points, Side side) const;
  /// The same, where it is only roughly known what the round adds to the score.
  [[nodiscard]] Probability chance_after(const Uncertain& award, Side side) const;
  /// Where only the leaders play on, and this round's winner takes the game if it is one of them.
  [[nodiscard]] Probability chance_in_sudden_death(const Forecast& forecast, Side side) const;

 private:
  /// Rounds differ in who shoots first.
  [[nodiscard]] const Forecast& forecast_of(int round) const;
  void measure_pace(double deviation);
  [[nodiscard]] Probability tie_break_chance(SideSet contenders, int round, Side side) const;
  [[nodiscard]] Probability counted_chance(const Standing& standing, Side side) const;
  [[nodiscard]] Probability later_chance(const Uncertain& score, Side side) const;
  [[nodiscard]] Probability lead_chance(const Uncertain& score, double rounds, Side side) const;
  [[nodiscard]] Probability race_chance(const Uncertain& score, Side side) const;

  Format format_;
  Standing standing_;
  /// By the place in the order of play of whoever shoots first.
  InlineVector<Forecast, kMaxPlayers> rounds_;
  /// In proportion to each side's chance of a shoot-out, if that is the tie-break.
  PerSide<double> shoot_out_{};

  /// A side's way through the later rounds.
  struct Pace {
    /// What a round adds to its score: on average, and in each of the next few, as the hammer goes
    /// round.
    double gain = 0;
    InlineVector<double, kMaxPlayers> gains;
    /// Of what a round adds to its lead over each other side.
    PerSide<double> variance{};
    /// Its mean chance of a round, and of a tie-break between all the sides.
    Probability wins = 0;
    Probability tie_break = 0;
  };
  PerSide<Pace> paces_{};
};

}  // namespace crokinole
