#pragma once

#include "ai/bot.hpp"
#include "game/score_card.hpp"

namespace crokinole {

/// A side's intended shot, and the chance of the round that it states, if it does.
struct Choice {
  Shot shot;
  std::optional<Probability> stated;
};

struct Chooser {
  /// It is not asked when the disc must be forfeited.
  std::function<Choice(const Situation&, Seed)> choose;
  /// Unknown for another program.
  std::optional<Choosing> choosing;
};

/// A hit that is meant to be faster than this is a blast, which people seldom play.
inline constexpr MmPerSecond kHardHit = 3000;

Chooser chooser_of(const Bot& bot);

/// Totals over rounds between bots.
struct ContestTotals {
  struct SideTotals {
    double share = 0;
    double share_squared = 0;
    int twenties = 0;
    ShotCounts counts;
    Seconds thinking = 0;
    /// Of the shots with a disc to hit: the hard ones, and those that show each style.
    int hard_hits = 0;
    std::array<int, kStyleNames.size()> styled{};
    /// The sum of the chances stated at its first shot of each round, and their number.
    double stated = 0;
    int statements = 0;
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
