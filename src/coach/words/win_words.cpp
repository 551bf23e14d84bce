#include "src/coach/words/win_words.hpp"

#include <functional>

#include "src/coach/words/game_words.hpp"
#include "src/platform/language.hpp"

namespace crokinole {

namespace {

/// With the highest first.
std::string ranked_words(Scores scores, std::size_t sides) {
  std::ranges::sort(scores, std::greater());
  return score_words(scores, sides);
}

/// What stands out about the regular rounds of a win.
struct Story {
  enum class Kind : std::uint8_t { nothing, every_round, from_behind, last_round, never_behind };
  Kind kind = Kind::nothing;
  /// At worst.
  Points behind = 0;
};

Story story_of(const Format& format, const ScoreCard& card, Side winner) {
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
  if (card.rounds.size() < 2) return {};
  if (won == card.rounds.size()) return {Story::Kind::every_round};
  if (const Points behind = -lead_of(winner, worst, sides); behind > 0)
    return {Story::Kind::from_behind, behind};
  return {lead_before_last == 0 ? Story::Kind::last_round : Story::Kind::never_behind};
}

std::string story_words(const std::string& score, const Story& story) {
  switch (story.kind) {
    case Story::Kind::every_round: return tr("By {score}, taking every round.", score);
    case Story::Kind::from_behind:
      return tr("By {score}, from {points} behind.", score, story.behind);
    case Story::Kind::last_round: return tr("By {score}, settled in the last round.", score);
    case Story::Kind::never_behind: return tr("By {score}, and never behind.", score);
    case Story::Kind::nothing: break;
  }
  // TRANSLATORS: This follows a heading such as "Ann wins".
  return tr("By {score}.", score);
}

std::string story_words(const std::string& score, const Story& story, int twenties) {
  switch (story.kind) {
    case Story::Kind::every_round:
      return tr_n("By {score}, taking every round, with {count} twenty.",
                  "By {score}, taking every round, with {count} twenties.", twenties, score);
    case Story::Kind::from_behind:
      return tr_n("By {score}, from {points} behind, with {count} twenty.",
                  "By {score}, from {points} behind, with {count} twenties.", twenties, score,
                  story.behind);
    case Story::Kind::last_round:
      return tr_n("By {score}, settled in the last round, with {count} twenty.",
                  "By {score}, settled in the last round, with {count} twenties.", twenties, score);
    case Story::Kind::never_behind:
      return tr_n("By {score}, and never behind, with {count} twenty.",
                  "By {score}, and never behind, with {count} twenties.", twenties, score);
    case Story::Kind::nothing: break;
  }
  return tr_n("By {score}, with {count} twenty.", "By {score}, with {count} twenties.", twenties,
              score);
}

}  // namespace

std::string how_it_was_won(const GameSetup& setup, const ScoreCard& card) {
  const std::size_t sides = setup.format.sides();
  if (setup.format.shoot_out_only && !card.rounds.empty())
    return tr("It ends at {score} in 20s.", ranked_words(card.rounds.back().twenties, sides));
  const std::string score = ranked_words(card.standing.score, sides);
  const std::optional<Side> winner = sole_winner(card.standing);
  if (!winner || card.rounds.empty()) return tr("It ends at {score}.", score);

  const RoundResult& last = card.rounds.back();
  if (last.stage == Stage::shoot_out)
    return tr("Level at {score}, then {twenties} in 20s.", score,
              ranked_words(last.twenties, sides));
  if (last.stage == Stage::sudden_death)
    return tr("Level at {score}, then {points} in the extra round.", score,
              ranked_words(last.points, sides));
  // The rounds before the first were never played.
  if (setup.first_round > 1) return story_words(score, {});
  int twenties = 0;
  // As Figures counts them: not those that an opponent knocked in.
  const Lineup& lineup = lineup_of(setup.format.mode);
  for (Player player = 0; player < lineup.players; ++player)
    twenties += lineup.side[player] == winner ? card.players[player].twenties : 0;
  const std::string result = card.rounds.size() == 1 ? ranked_words(last.points, sides) : score;
  const Story story = story_of(setup.format, card, *winner);
  return twenties < 2 ? story_words(result, story) : story_words(result, story, twenties);
}

}  // namespace crokinole
