#include "src/coach/contest.hpp"

#include "ai/rivals.hpp"
#include "game/session.hpp"
#include "physics/table.hpp"
#include "src/platform/stopwatch.hpp"
#include "src/room/situations.hpp"

namespace crokinole {

namespace {

void count_hit(const Position& before, const Turn& turn, ContestTotals::SideTotals& totals) {
  if (turn.forfeited() || !before.must_hit()) return;
  totals.hard_hits += int{turn.intended.speed() > kHardHit};
  const Outcome outcome = play_on_table(before.discs, turn.executed, turn.material);
  for (std::size_t style = 0; style < kStyleNames.size(); ++style)
    totals.styled[style] +=
        int{shows_style(static_cast<Style>(style), before, outcome, turn.ruling)};
}

void play_turn(Session& session, const PerSide<Chooser>& choosers, ContestTotals& totals) {
  const Game& game = session.game();
  Situation situation = situation_at(game, game.cursor);
  situation.game.reset();
  const Position& position = situation.position;
  for (Player player = 0; player < position.lineup().players; ++player)
    situation.choosing[player] = choosers[position.lineup().side[player]].choosing;

  ContestTotals::SideTotals& own = totals.sides[position.side()];
  std::optional<Shot> shot;
  if (!FreeArc(position).blocked()) {
    const Stopwatch thinking;
    const Choice choice =
        choosers[position.side()].choose(situation, session.seed_for(Purpose::bot));
    own.thinking += thinking.elapsed();
    shot = choice.shot;
    if (choice.stated && own.statements == 0) {
      own.stated = *choice.stated;
      own.statements = 1;
    }
  }
  session.apply(shoot_or_forfeit(shot));
  count_hit(position, game.tree.turn(game.cursor), own);
}

}  // namespace

Chooser chooser_of(const Bot& bot) {
  const auto choose = [bot](const Situation& situation, Seed seed) {
    const Appraisal best = decide(bot, situation, seed).ranked.front();
    return Choice{best.shot, is_opponent(bot) ? std::optional(best.value) : std::nullopt};
  };
  return {choose, choosing_of(bot)};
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
    sides[side].hard_hits += other.sides[side].hard_hits;
    for (std::size_t style = 0; style < kStyleNames.size(); ++style)
      sides[side].styled[style] += other.sides[side].styled[style];
    sides[side].stated += other.sides[side].stated;
    sides[side].statements += other.sides[side].statements;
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
  while (game.match().standing.round == number && !game.match().standing.over)
    play_turn(session, choosers, totals);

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
