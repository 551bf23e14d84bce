#include "game/game.hpp"

#include "game/text.hpp"

namespace crokinole {

namespace {

Match first_match(const GameSetup& setup) {
  Match match = start_match(setup.format, setup.first_round);
  match.standing.score = setup.first_score;
  if (setup.start) match.position = *setup.start;
  return match;
}

}  // namespace

Game::Game(const GameSetup& chosen) : setup(chosen), tree(chosen.format, first_match(chosen)) {}

std::optional<Player> only_person(const GameSetup& setup) {
  std::optional<Player> found;
  for (Player player = 0; player < lineup_of(setup.format.mode).players; ++player) {
    if (!setup.players[player].is_person()) continue;
    if (found) return std::nullopt;
    found = player;
  }
  return found;
}

std::string side_name(const GameSetup& setup, Side side) {
  const Lineup& lineup = lineup_of(setup.format.mode);
  std::string name;
  for (Player player = 0; player < lineup.players; ++player) {
    if (lineup.side[player] == side)
      name += (name.empty() ? "" : " & ") + printable(setup.players[player].name, 40);
  }
  return name;
}

}  // namespace crokinole
