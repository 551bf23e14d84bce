#include "src/coach/words/win_words.hpp"

#include <fmt/format.h>

#include <functional>

#include "src/coach/words/game_words.hpp"

namespace crokinole {

namespace {

/// With the highest first.
std::string ranked_words(Scores scores, std::size_t sides) {
  std::ranges::sort(scores, std::greater());
  return score_words(scores, sides);
}

/// What stands out about the regular rounds, if anything.
std::string story_of(const Format& format, const ScoreCard& card, Side winner) {
  const std::size_t sides = format.sides();
  Scores score{};
  Scores worst{};
  Points lead_before_last = 0;
  std::size_t won = 0;
  for (const RoundResult& round : card.rounds) {
    lead_before_last = lead_of(winner, score, sides);
    const Scores award = round_award(format.scoring, round.points, sides);
    for (Side side = 0; side < sides; ++side) score[side] += award[side];
    if (lead_of(winner, score, sides) < lead_of(winner, worst, sides)) worst = score;
    won += std::size_t{lead_of(winner, round.points, sides) > 0};
  }
  if (card.rounds.size() < 2) return "";
  if (won == card.rounds.size()) return ", taking every round";
  if (const Points behind = -lead_of(winner, worst, sides); behind > 0)
    return fmt::format(", from {} behind", behind);
  return lead_before_last == 0 ? ", settled in the last round" : ", and never behind";
}

}  // namespace

std::optional<Side> sole_winner(const Standing& standing) {
  if (!standing.over || standing.contenders.count() != 1) return std::nullopt;
  Side side = 0;
  while (!standing.contenders[side]) ++side;
  return side;
}

std::string how_it_was_won(const GameSetup& setup, const ScoreCard& card) {
  const std::size_t sides = setup.format.sides();
  if (setup.format.shoot_out_only && !card.rounds.empty())
    return fmt::format("It ends at {} in 20s.", ranked_words(card.rounds.back().twenties, sides));
  const std::string score = ranked_words(card.standing.score, sides);
  const std::optional<Side> winner = sole_winner(card.standing);
  if (!winner || card.rounds.empty()) return fmt::format("It ends at {}.", score);

  const RoundResult& last = card.rounds.back();
  if (last.stage == Stage::shoot_out)
    return fmt::format("Level at {}, then {} in 20s.", score, ranked_words(last.twenties, sides));
  if (last.stage == Stage::sudden_death)
    return fmt::format("Level at {}, then {} in the extra round.", score,
                       ranked_words(last.points, sides));
  // The rounds before the first were never played.
  if (setup.first_round > 1) return fmt::format("By {}.", score);
  int twenties = 0;
  for (const RoundResult& round : card.rounds) twenties += round.twenties[*winner];
  const std::string result = card.rounds.size() == 1 ? ranked_words(last.points, sides) : score;
  return fmt::format("By {}{}{}.", result, story_of(setup.format, card, *winner),
                     twenties < 2 ? "" : fmt::format(", with {} 20s", twenties));
}

}  // namespace crokinole
