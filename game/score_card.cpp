#include "game/score_card.hpp"

namespace crokinole {

namespace {

ShotCounts counts_of(const Position& before, const Turn& turn) {
  if (!turn.was_shot()) return {};
  const int twenties = turn.ruling.twenties_for(before.side());
  const bool open = before.discs.empty();
  return {.shots = 1,
          .twenties = twenties,
          .fouls = int{!turn.ruling.valid()},
          .open_shots = int{open},
          .open_twenties = open ? twenties : 0,
          .hit_shots = int{before.must_hit()},
          .takeouts = int{turn.ruling.takeouts_by(before.side()) > 0}};
}

}  // namespace

void ShotCounts::add(const ShotCounts& other) {
  shots += other.shots;
  twenties += other.twenties;
  fouls += other.fouls;
  open_shots += other.open_shots;
  open_twenties += other.open_twenties;
  hit_shots += other.hit_shots;
  takeouts += other.takeouts;
}

ScoreCard score_card(const GameTree& tree, NodeId node) {
  ScoreCard card{.standing = tree.match(node).standing};
  for (const NodeId step : tree.line_to(node)) {
    const auto& [standing, position] = tree.before(step);
    const Turn& turn = tree.turn(step);
    card.players[position.player()].add(counts_of(position, turn));
    if (!turn.by_bot) card.own[position.player()].add(counts_of(position, turn));
    const Position counted = position_to_count(tree.format(), standing, turn.ruling.next);
    if (!counted.round_over()) continue;
    card.rounds.push_back(
        {standing.round, standing.stage, round_points(counted), counted.twenties, position.side()});
  }
  return card;
}

}  // namespace crokinole
