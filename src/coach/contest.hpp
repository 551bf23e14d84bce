#pragma once

#include "ai/bot.hpp"
#include "game/score_card.hpp"

namespace crokinole {

/// Gives a side's intended shot. It is not asked when the disc must be forfeited.
using Chooser = std::function<Shot(const Situation&, Seed)>;

Chooser chooser_of(const Bot& bot);

/// Totals over rounds between bots.
struct ContestTotals {
  struct SideTotals {
    double share = 0;
    double share_squared = 0;
    int twenties = 0;
    ShotCounts counts;
    Seconds thinking = 0;
  };

  int rounds = 0;
  double hammer_share = 0;
  PerSide<SideTotals> sides{};

  void add(const ContestTotals& other);
  [[nodiscard]] double share(Side side) const { return rate(sides[side].share, rounds); }
  /// Half the width of the share's 95% confidence interval.
  [[nodiscard]] double ci95(Side side) const;
};

struct ContestRound {
  Game game;
  ContestTotals totals;
};

/// Plays one round for itself on the Box2D table. It depends only on the set-up, with its seed,
/// and on the round's number, which also decides who shoots first.
ContestRound play_contest_round(GameSetup setup, int number, const PerSide<Chooser>& choosers);

}  // namespace crokinole
