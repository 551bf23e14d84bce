#include "src/career/tournament/tournament.hpp"

#include <functional>
#include "game/score_card.hpp"

namespace crokinole {

namespace {

/// One entrant stays put while the others go round. In an odd field, that one is the bye.
std::vector<Fixture> round_robin(std::size_t entrants) {
  const std::size_t circle = entrants - 1 + entrants % 2;
  std::vector<Fixture> fixtures;
  for (std::size_t round = 0; round < circle; ++round) {
    for (std::size_t table = entrants % 2; table <= circle / 2; ++table) {
      const std::size_t one = (round + table) % circle;
      const std::size_t other = table == 0 ? circle : (round + circle - table) % circle;
      fixtures.push_back({Heat::round_robin,
                          static_cast<int>(round) + 1,
                          {std::min(one, other), std::max(one, other)}});
    }
  }
  return fixtures;
}

using Row = Tournament::Row;
/// Entrants who are level. They stand in an order that is drawn by lot.
using Tie = std::vector<Row>;

bool all_played(const Tournament& tournament, std::size_t fixtures) {
  for (std::size_t fixture = 0; fixture < fixtures; ++fixture) {
    if (!tournament.results.contains(fixture)) return false;
  }
  return true;
}

/// Ranks rows by `merit`, the highest first. Equal ones keep their order.
std::vector<Tie> ranked_by(Tie rows, const auto& merit) {
  std::ranges::stable_sort(rows, std::greater(), merit);
  std::vector<Tie> ties;
  for (const Row& row : rows) {
    if (ties.empty() || merit(ties.back().front()) != merit(row)) ties.emplace_back();
    ties.back().push_back(row);
  }
  return ties;
}

std::vector<Tie> round_robin_ranks(const Tournament& tournament) {
  const std::vector<Fixture> games = round_robin(tournament.entrants.size());
  const auto for_each_side = [&](const auto& each) {
    for (const auto& [fixture, result] : tournament.results) {
      for (Side side = 0; side < 2 && fixture < games.size(); ++side)
        each(games[fixture].entrants[side], games[fixture].entrants[1 - side], result.score[side],
             result.twenties[side]);
    }
  };
  std::vector<Row> rows;
  for (std::size_t entrant = 0; entrant < tournament.entrants.size(); ++entrant)
    rows.push_back({entrant});
  for_each_side([&](std::size_t own, std::size_t /*other*/, Points points, int twenties) {
    ++rows[own].played;
    rows[own].points += points;
    rows[own].twenties += twenties;
  });
  const auto record = [&](const Row& row) {
    return std::tuple(tournament.entrants[row.entrant].withdrawal != Withdrawal::in_round_robin,
                      row.points, row.twenties);
  };
  std::vector<Points> among_equals(rows.size());
  for_each_side([&](std::size_t own, std::size_t other, Points points, int /*twenties*/) {
    if (record(rows[own]) == record(rows[other])) among_equals[own] += points;
  });
  std::ranges::sort(rows, std::greater(), [&](const Row& row) {
    return Random::derive(tournament.seed, row.entrant, Purpose::bot);
  });
  return ranked_by(
      rows, [&](const Row& row) { return std::pair(record(row), among_equals[row.entrant]); });
}

/// By the 20s of the shoot-outs from `first` on. One who gave a walkover there comes last, and no
/// shoot-out against them counts, so that the others have had as many shots as each other.
std::vector<Tie> shoot_out_ranks(const Tournament& tournament, const Tie& tie,
                                 const std::vector<Fixture>& fixtures, std::size_t first) {
  std::vector<bool> conceded(tournament.entrants.size());
  for (std::size_t fixture = first; fixture < fixtures.size(); ++fixture) {
    if (const FixtureResult& result = tournament.results.at(fixture); result.walkover)
      conceded[fixtures[fixture].entrants[1 - result.winner.value_or(0)]] = true;
  }
  std::vector<int> sunk(conceded.size());
  for (std::size_t fixture = first; fixture < fixtures.size(); ++fixture) {
    const auto [south, north] = fixtures[fixture].entrants;
    if (conceded[south] || conceded[north]) continue;
    sunk[south] += tournament.results.at(fixture).twenties[0];
    sunk[north] += tournament.results.at(fixture).twenties[1];
  }
  return ranked_by(
      tie, [&](const Row& row) { return std::pair(!conceded[row.entrant], sunk[row.entrant]); });
}

/// All that comes before the knock-out, as far as it is known.
struct Qualifying {
  std::vector<Fixture> fixtures;
  std::vector<Tie> ranks;
};

Qualifying qualifying(const Tournament& tournament) {
  std::vector<Fixture> fixtures = round_robin(tournament.entrants.size());
  std::vector<Tie> ranks = round_robin_ranks(tournament);
  // The ties are settled from the top, so each of those above `place` is one entrant.
  std::size_t place = 0;
  while (!tournament.by_lot && place < tournament.qualifiers() &&
         all_played(tournament, fixtures.size())) {
    const Tie tie = ranks[place];
    if (tie.size() == 1) {
      ++place;
      continue;
    }
    const std::size_t first = fixtures.size();
    const int rounds = fixtures.back().round;
    for (const auto& [heat, round, pair] : round_robin(tie.size()))
      fixtures.push_back(
          {Heat::shoot_out, rounds + round, {tie[pair[0]].entrant, tie[pair[1]].entrant}});
    if (!all_played(tournament, fixtures.size())) break;
    const std::vector<Tie> parted = shoot_out_ranks(tournament, tie, fixtures, first);
    ranks.insert(ranks.erase(ranks.begin() + static_cast<std::ptrdiff_t>(place)), parted.begin(),
                 parted.end());
  }
  return {fixtures, ranks};
}

void award_walkovers(Tournament& tournament) {
  for (std::size_t known = 0; known < tournament.fixtures().size();) {
    const std::vector<Fixture> fixtures = tournament.fixtures();
    for (; known < fixtures.size(); ++known) {
      const auto gone = [&](Side side) {
        return tournament.entrants[fixtures[known].entrants[side]].withdrawn();
      };
      if (tournament.results.contains(known) || (!gone(0) && !gone(1))) continue;
      const Side winner = gone(1) ? 0 : 1;
      FixtureResult& result = tournament.results[known] = {.winner = winner, .walkover = true};
      if (fixtures[known].heat != Heat::shoot_out) result.score[winner] = kFixturePoints;
      tournament.autosaves.erase(known);
    }
  }
}

}  // namespace

std::vector<Fixture> Tournament::fixtures() const {
  std::vector<Fixture> all = qualifying(*this).fixtures;
  const auto finished = [&] { return all_played(*this, all.size()); };
  if (!finished()) return all;
  const std::vector<Row> table = standings();
  std::array finalists{table[0].entrant, table[1].entrant};
  if (qualifiers() == 4) {
    const std::size_t first = all.size();
    const int round = all.back().round + 1;
    for (const std::size_t semi : {0U, 1U})
      all.push_back({Heat::semi_final, round, {table[semi].entrant, table[3 - semi].entrant}});
    if (!finished()) return all;
    for (const std::size_t semi : {0U, 1U})
      finalists[semi] = all[first + semi].entrants[results.at(first + semi).winner.value_or(0)];
  }
  all.push_back({Heat::final, all.back().round + 1, finalists});
  return all;
}

std::vector<std::size_t> Tournament::due() const {
  const std::vector<Fixture> all = fixtures();
  std::vector<std::size_t> waiting;
  for (std::size_t fixture = 0; fixture < all.size(); ++fixture) {
    if (!results.contains(fixture) &&
        (waiting.empty() || all[fixture].round == all[waiting[0]].round))
      waiting.push_back(fixture);
  }
  return waiting;
}

Seed Tournament::seed_of(std::size_t fixture) const {
  // Below 2^53, as every game's is.
  return Random::derive(seed, fixture, Purpose::other) >> 11;
}

std::optional<std::size_t> Tournament::fixture_due_with(Seed game) const {
  for (const std::size_t fixture : due()) {
    if (seed_of(fixture) == game) return fixture;
  }
  return std::nullopt;
}

std::vector<Tournament::Row> Tournament::standings() const {
  std::vector<Row> rows;
  for (const Tie& tie : qualifying(*this).ranks) {
    const std::size_t shared = rows.size() + 1;
    for (Row row : tie) {
      row.place = by_lot ? rows.size() + 1 : shared;
      row.level = tie.size() > 1;
      rows.push_back(row);
    }
  }
  return rows;
}

std::vector<std::size_t> Tournament::places() const {
  if (!due().empty()) return {};
  const std::vector<Fixture> all = fixtures();
  const Side winner = results.at(all.size() - 1).winner.value_or(0);
  std::vector<std::size_t> order{all.back().entrants[winner], all.back().entrants[1 - winner]};
  for (const Row& row : standings()) {
    if (row.entrant != order[0] && row.entrant != order[1]) order.push_back(row.entrant);
  }
  return order;
}

std::size_t Tournament::place_of(std::size_t entrant) const {
  const std::vector<std::size_t> order = places();
  const auto above = static_cast<std::size_t>(std::ranges::find(order, entrant) - order.begin());
  return above < qualifiers() ? above + 1 : standings().at(above).place;
}

std::optional<std::size_t> Tournament::bye_in(int round) const {
  if (entrants.size() % 2 == 0 || round < 1 || round > std::ssize(entrants)) return std::nullopt;
  return round - 1;
}

bool Tournament::still_in(std::size_t entrant) const {
  if (entrants[entrant].withdrawn() || due().empty()) return false;
  const std::vector<Fixture> all = fixtures();
  bool in = !is_knock_out(all.back().heat);
  for (std::size_t fixture = 0; fixture < all.size(); ++fixture) {
    for (Side side = 0; side < 2 && is_knock_out(all[fixture].heat); ++side) {
      if (all[fixture].entrants[side] == entrant)
        in = !results.contains(fixture) || results.at(fixture).winner == side;
    }
  }
  return in;
}

void Tournament::withdraw(std::size_t entrant) {
  if (due().empty()) return;
  if (!entrants[entrant].withdrawn())
    entrants[entrant].withdrawal = all_played(*this, round_robin_games(entrants.size()))
                                       ? Withdrawal::later
                                       : Withdrawal::in_round_robin;
  award_walkovers(*this);
}

void Tournament::enter(std::size_t fixture, const FixtureResult& result) {
  results[fixture] = result;
  autosaves.erase(fixture);
  award_walkovers(*this);
}

std::size_t round_robin_games(std::size_t entrants) {
  return entrants * (entrants - 1) / 2;
}

Format format_of(Heat heat) {
  Format format = usual_format(Mode::singles);
  format.tie_break = is_knock_out(heat) ? TieBreak::sudden_death : TieBreak::draw;
  format.shoot_out_only = heat == Heat::shoot_out;
  return format;
}

FixtureResult result_of_game(const Game& game) {
  const ScoreCard card = score_card(game.tree, game.cursor);
  FixtureResult result{
      {card.standing.score[0], card.standing.score[1]}, {}, sole_winner(card.standing)};
  for (const RoundResult& round : card.rounds) {
    for (const Side side : {0U, 1U}) result.twenties[side] += round.twenties[side];
  }
  return result;
}

}  // namespace crokinole
