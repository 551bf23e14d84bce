#include "game/game.hpp"

#include <algorithm>
#include "text/catalogue.hpp"

namespace crokinole {

namespace {

Match first_match(const GameSetup& setup) {
  Match match = start_match(setup.format, setup.first_round);
  match.standing.score = setup.first_score;
  if (setup.start) match.position = *setup.start;
  return match;
}

std::vector<PlayerName> names_on_side(const GameSetup& setup, Side side) {
  std::vector<PlayerName> names;
  for (Player player = 0; player < setup.seated().size(); ++player) {
    if (lineup_of(setup.format.mode).side[player] == side)
      names.push_back(setup.players[player].name);
  }
  return names;
}

Message joined(const std::vector<PlayerName>& names, std::size_t most) {
  if (names.size() < 2) return names.empty() ? Message{} : names.front().shown(most);
  // TRANSLATORS: The names of two partners.
  return msg("{first} & {second}", names[0].shown(most), names[1].shown(most));
}

}  // namespace

bool GameSetup::has_tuning() const {
  return table_tuned || search != SearchTuning{} ||
         std::ranges::any_of(seated(), &Controller::tuned);
}

Game::Game(const GameSetup& chosen)
    : setup(chosen), tree(chosen.format, first_match(chosen)), assisted(chosen.has_tuning()) {}

Standing Game::standing() const {
  Standing now = match().standing;
  if (!resigned) return now;
  const SideSet others = SideSet(now.contenders).reset(*resigned);
  now.contenders = leaders(now.score, others);
  now.over = true;
  return now;
}

Help Game::help() const {
  if (contested()) return {false, false, false};
  if (setup.terms.kind != GameKind::online || tree.has_an_end()) return {};
  return {setup.terms.coaching, setup.terms.take_backs, false};
}

Side side_to_concede(const Game& game) {
  const Position& position = game.match().position;
  return position.lineup().side[only_person(game.setup).value_or(position.player())];
}

void make_friendly(Game& game, Side side) {
  if (game.past_first_round()) game.conceded = side;
  game.setup.terms = {.venue = game.setup.terms.venue};
}

Game copy_of(Game game) {
  const bool online = game.setup.terms.kind == GameKind::online && !game.tree.has_an_end();
  if (game.contested() || online) {
    game.setup.terms = {};
    game.assisted = true;
    // The same seed would tell the original's next dice, and make the two pass for one game.
    game.setup.seed = Random(game.setup.seed).next() >> 11;
  }
  return game;
}

Footing footing_in(const Game& game, Player player) {
  std::optional<Footing> easiest;
  for (const NodeId node : game.tree.line_to(game.cursor)) {
    const Turn& turn = game.tree.turn(node);
    if (turn.was_shot() && !turn.by_bot && game.tree.before(node).position.player() == player)
      easiest = std::max(easiest.value_or(Footing::skill), footing_of(turn.technique, turn.hand));
  }
  const Controller& who = game.setup.players[player];
  return easiest.value_or(footing_of(who.technique, who.hand));
}

AtStake at_stake(const Game& game) {
  const GameSetup& setup = game.setup;
  AtStake stake{.rating = true, .stars = setup.terms.venue && only_person(setup)};
  for (Player player = 0; player < setup.seated().size(); ++player) {
    const Controller& who = setup.players[player];
    if (who.is_person() && footing_in(game, player) != Footing::skill) stake.rating = false;
  }
  return stake;
}

std::optional<Player> only_person(const GameSetup& setup) {
  std::optional<Player> found;
  for (Player player = 0; player < lineup_of(setup.format.mode).players; ++player) {
    if (!setup.players[player].is_person()) continue;
    if (found) return std::nullopt;
    found = player;
  }
  return found;
}

std::vector<std::vector<PlayerName>> names_by_side(const GameSetup& setup) {
  std::vector<std::vector<PlayerName>> sides(setup.format.sides());
  for (Side side = 0; side < sides.size(); ++side) sides[side] = names_on_side(setup, side);
  return sides;
}

Message name_of(const GameSetup& setup, Side side, std::size_t most) {
  return joined(names_on_side(setup, side), most);
}

Message title_of(const std::vector<std::vector<PlayerName>>& sides) {
  constexpr std::size_t kMostLetters = 40;
  Message all;
  for (const std::vector<PlayerName>& names : sides) {
    const Message side = joined(names, kMostLetters);
    // TRANSLATORS: One side versus another.
    all = &names == sides.data() ? side : msg("{first} v {second}", all, side);
  }
  return all;
}

std::string side_name(const GameSetup& setup, Side side) {
  return in_english(name_of(setup, side));
}

bool is_you(const GameSetup& setup, Side side) {
  const std::vector<PlayerName> names = names_on_side(setup, side);
  return names.size() == 1 && names.front().is_you();
}

}  // namespace crokinole
