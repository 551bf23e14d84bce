#include "src/coach/contest.hpp"

#include "game/session.hpp"
#include "src/bots/situations.hpp"
#include "src/platform/stopwatch.hpp"

namespace crokinole {

Chooser chooser_of(const Bot& bot) {
  return [bot](const Situation& situation, Seed seed) {
    return decide(bot, situation, seed).ranked.front().shot;
  };
}

void ContestTotals::add(const ContestTotals& other) {
  rounds += other.rounds;
  hammer_share += other.hammer_share;
  for (Side side = 0; side < kMaxSides; ++side) {
    sides[side].share += other.sides[side].share;
    sides[side].share_squared += other.sides[side].share_squared;
    sides[side].twenties += other.sides[side].twenties;
    sides[side].counts.add(other.sides[side].counts);
    sides[side].thinking += other.sides[side].thinking;
  }
}

double ContestTotals::ci95(Side side) const {
  // One won and one lost round are added, as Agresti and Coull do, so that a short or one-sided
  // match does not claim to be certain.
  const double count = rounds + 2;
  const double variance =
      (sides[side].share_squared + 1) / count - square((sides[side].share + 1) / count);
  return 1.96 * std::sqrt(variance / count);
}

ContestRound play_contest_round(GameSetup setup, int number, const PerSide<Chooser>& choosers) {
  setup.seed = Random::derive(setup.seed, static_cast<std::uint64_t>(number), Purpose::round);
  setup.first_round = number;
  Session session(setup);
  const Game& game = session.game();
  ContestTotals totals{.rounds = 1};
  while (game.match().standing.round == number && !game.match().standing.over) {
    Situation situation = situation_at(game, game.cursor);
    situation.game.reset();
    const Side side = situation.position.side();
    std::optional<Shot> shot;
    const Stopwatch thinking;
    if (!FreeArc(situation.position).blocked())
      shot = choosers[side](situation, session.seed_for(Purpose::bot));
    totals.sides[side].thinking += thinking.elapsed();
    session.apply(shoot_or_forfeit(shot));
  }

  const ScoreCard card = score_card(game.tree, game.cursor);
  const Lineup& lineup = lineup_of(setup.format.mode);
  const RoundResult& result = card.rounds.front();
  const PerSide<Probability> shares = round_shares(result.points, lineup.sides);
  totals.hammer_share = shares[result.hammer];
  for (Side side = 0; side < lineup.sides; ++side) {
    totals.sides[side].share = shares[side];
    totals.sides[side].share_squared = square(shares[side]);
    totals.sides[side].twenties = result.twenties[side];
  }
  for (Player player = 0; player < lineup.players; ++player)
    totals.sides[lineup.side[player]].counts.add(card.players[player]);
  return {game, totals};
}

}  // namespace crokinole
