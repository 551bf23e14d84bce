#include "rules/match.hpp"

#include <algorithm>

namespace crokinole {

namespace {

constexpr int kShootOutShots = 12;

Position round_opening(const Format& format, const Standing& standing) {
  Position position = opening_position(format.mode, format.discs_each,
                                       static_cast<std::size_t>(standing.round - 1));
  position.play_to_middle = format.play_to_middle;
  if (standing.stage != Stage::shoot_out) return position;

  const Lineup& lineup = position.lineup();
  for (Player player = 0; player < lineup.players; ++player) {
    const Side side = lineup.side[player];
    position.left[player] =
        standing.contenders[side] ? kShootOutShots / lineup.players_on(side) : 0;
  }
  while (position.left[position.player()] == 0) position.turn = (position.turn + 1) % lineup.turns;
  return position;
}

bool reached_its_length(const Format& format, const Standing& standing) {
  return (format.rounds > 0 && standing.round >= format.rounds) ||
         (format.target > 0 && std::ranges::max(standing.score) >= format.target);
}

bool cannot_be_caught(const Position& shoot_out) {
  const PerSide<int> most = shoot_out.most_twenties();
  const int lead = std::ranges::max(shoot_out.twenties);
  return std::ranges::count_if(most, [&](int twenties) { return twenties >= lead; }) == 1;
}

}  // namespace

Format usual_format(Mode mode, Scoring scoring) {
  Format format{.mode = mode, .discs_each = lineup_of(mode).usual_discs, .scoring = scoring};
  if (scoring == Scoring::tournament) {
    format.rounds = format.sides() == 3 ? 3 : 4;
  } else {
    format.rounds = 0;
    format.target = 100;
  }
  return format;
}

Match start_match(const Format& format, int first_round) {
  const Standing standing{.round = first_round,
                          .stage = format.shoot_out_only ? Stage::shoot_out : Stage::regular,
                          .contenders = all_sides(format.sides())};
  return {standing, round_opening(format, standing)};
}

Standing after_round(const Format& format, const Standing& standing, const Scores& points) {
  Standing next = standing;
  if (standing.stage == Stage::regular) {
    const Scores award = round_award(format.scoring, points, format.sides());
    for (Side side = 0; side < kMaxSides; ++side) next.score[side] += award[side];
    if (!reached_its_length(format, next)) {
      ++next.round;
      return next;
    }
  }
  next.contenders =
      leaders(standing.stage == Stage::regular ? next.score : points, standing.contenders);
  next.over = next.contenders.count() == 1 || format.tie_break == TieBreak::draw;
  if (!next.over) {
    next.stage = format.tie_break == TieBreak::shoot_out ? Stage::shoot_out : Stage::sudden_death;
    ++next.round;
  }
  return next;
}

Position position_to_count(const Format& format, const Standing& standing, const Position& ruled) {
  Position counted = ruled;
  if (standing.stage != Stage::shoot_out) return counted;
  counted.discs.clear();
  if (format.tie_break == TieBreak::shoot_out && format.shoot_out_stops &&
      cannot_be_caught(counted))
    counted.left = {};
  return counted;
}

Match after_shot(const Format& format, const Standing& standing, const Position& ruled) {
  const Position counted = position_to_count(format, standing, ruled);
  if (!counted.round_over()) return {standing, counted};
  const Standing next = after_round(format, standing, round_points(counted));
  return {next, next.over ? counted : round_opening(format, next)};
}

Scores count_of(const Match& match) {
  return match.standing.stage == Stage::shoot_out ? match.position.twenties
                                                  : round_points(match.position);
}

std::optional<Side> sole_winner(const Standing& standing) {
  if (!standing.over || standing.contenders.count() != 1) return std::nullopt;
  Side side = 0;
  while (!standing.contenders[side]) ++side;
  return side;
}

}  // namespace crokinole
