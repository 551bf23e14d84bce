#include "src/career/tournament.hpp"

#include <functional>

#include "src/words/win_words.hpp"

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

}  // namespace

std::vector<Fixture> Tournament::fixtures() const {
  std::vector<Fixture> all = round_robin(entrants.size());
  const auto finished = [&] {
    for (std::size_t fixture = 0; fixture < all.size(); ++fixture) {
      if (!results.contains(fixture)) return false;
    }
    return true;
  };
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
  return Random::derive(seed, fixture, Purpose::show) >> 11;
}

std::optional<std::size_t> Tournament::fixture_due_with(Seed game) const {
  for (const std::size_t fixture : due()) {
    if (seed_of(fixture) == game) return fixture;
  }
  return std::nullopt;
}

std::vector<Tournament::Row> Tournament::standings() const {
  const std::vector<Fixture> games = round_robin(entrants.size());
  const auto for_each_side = [&](const auto& each) {
    for (const auto& [fixture, result] : results) {
      for (Side side = 0; side < 2 && fixture < games.size(); ++side)
        each(games[fixture].entrants[side], games[fixture].entrants[1 - side], result.score[side],
             result.twenties[side]);
    }
  };
  std::vector<Row> rows;
  for (std::size_t entrant = 0; entrant < entrants.size(); ++entrant) rows.push_back({entrant});
  for_each_side([&](std::size_t own, std::size_t /*other*/, Points points, int twenties) {
    ++rows[own].played;
    rows[own].points += points;
    rows[own].twenties += twenties;
  });
  std::vector<Points> among_equals(rows.size());
  for_each_side([&](std::size_t own, std::size_t other, Points points, int /*twenties*/) {
    if (rows[own].points == rows[other].points && rows[own].twenties == rows[other].twenties)
      among_equals[own] += points;
  });
  std::ranges::sort(rows, std::greater(), [&](const Row& row) {
    return std::tuple(row.points, row.twenties, among_equals[row.entrant],
                      Random::derive(seed, row.entrant, Purpose::bot));
  });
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

Format format_of(Heat heat) {
  Format format = usual_format(Mode::singles);
  format.tie_break = heat == Heat::round_robin ? TieBreak::draw : TieBreak::sudden_death;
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
