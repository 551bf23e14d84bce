#pragma once

#include <gtest/gtest.h>

#include "src/career/tournament/entrants.hpp"

namespace crokinole {

inline Tournament of_bots(std::size_t entrants) {
  Tournament tournament{1, std::vector(entrants, entrant_of(levels()[0]))};
  tell_apart(tournament.entrants);
  return tournament;
}

/// Gives the game between two entrants this result, for the first of them.
inline void settle(Tournament& tournament, std::size_t one, std::size_t other, Points points,
                   int twenties = 0) {
  const std::vector<Fixture> fixtures = tournament.fixtures();
  for (std::size_t i = 0; i < fixtures.size(); ++i) {
    const Side side = fixtures[i].entrants[0] == one ? 0 : 1;
    if (tournament.results.contains(i) || fixtures[i].entrants[side] != one ||
        fixtures[i].entrants[1 - side] != other)
      continue;
    FixtureResult& result = tournament.results[i];
    result.score[side] = points;
    result.score[1 - side] = 8 - points;
    result.twenties[side] = twenties;
    if (points != 4 || fixtures[i].heat != Heat::round_robin)
      result.winner = points >= 4 ? side : 1 - side;
    return;
  }
  FAIL() << one << " does not play " << other;
}

inline std::vector<std::size_t> order_of(const Tournament& tournament) {
  std::vector<std::size_t> order;
  for (const Tournament::Row& row : tournament.standings()) order.push_back(row.entrant);
  return order;
}

}  // namespace crokinole
