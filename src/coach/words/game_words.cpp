#include "src/coach/words/game_words.hpp"

#include <fmt/ranges.h>
#include <functional>

#include "src/coach/words/titles.hpp"
#include "src/platform/language.hpp"

namespace crokinole {

namespace {

int players_of(const GameSetup& setup, Side side) {
  return lineup_of(setup.format.mode).players_on(side);
}

std::string wins_shoot_out(const GameSetup& setup, Side side) {
  if (is_you(setup, side)) return tr("You win the shoot-out");
  // TRANSLATORS: Here and in the like messages, the plural is for partners: "Ann & Bo win".
  return tr_n("{name} wins the shoot-out", "{name} win the shoot-out", players_of(setup, side),
              name_of(setup, side));
}

std::string wins_round(const GameSetup& setup, Side side) {
  if (is_you(setup, side)) return tr("You win the round");
  return tr_n("{name} wins the round", "{name} win the round", players_of(setup, side),
              name_of(setup, side));
}

}  // namespace

std::string percent(Probability share) {
  return tr("{percent:.0f}%", 100 * share);
}

std::string format_summary(const Format& format) {
  constexpr std::array kScorings{msgid("tournament scoring"), msgid("traditional scoring"),
                                 msgid("totals scoring")};
  return tr(title_of(format.mode)) + " · " + tr(kScorings[index_of(format.scoring)]);
}

std::string length_words(const Format& format) {
  const std::string discs = tr_n("{count} disc each", "{count} discs each", format.discs_each);
  if (format.rounds > 0)
    return tr_n("{count} round", "{count} rounds", format.rounds) + " · " + discs;
  return (format.target > 0 ? tr("First to {points}", format.target) : tr("No set length")) +
         " · " + discs;
}

std::string round_name(int round, Stage stage) {
  if (stage == Stage::regular) return tr("Round {round}", round);
  return stage == Stage::sudden_death ? tr("Sudden death") : tr("Shoot-out");
}

std::string round_heading(const Format& format, const Standing& standing) {
  if (standing.stage == Stage::regular && format.rounds > 0)
    return tr("Round {round} of {rounds}", standing.round, format.rounds);
  if (standing.stage == Stage::regular && format.target > 0)
    return tr("Round {round} · first to {points}", standing.round, format.target);
  return round_name(standing.round, standing.stage);
}

std::string standing_heading(const Format& format, const Standing& standing, Side first) {
  const std::string round = round_heading(format, standing);
  if (standing.score == Scores{}) return round;
  Scores score = standing.score;
  std::rotate(score.begin(), score.begin() + first, score.begin() + format.sides());
  return round + " · " + score_words(score, format.sides());
}

std::string score_words(const Scores& scores, std::size_t sides) {
  return fmt::format("{}", fmt::join(scores.begin(), scores.begin() + sides, "–"));
}

std::string result_words(const GameSetup& setup, const Standing& standing) {
  if (!standing.over) return tr("Not finished");
  const std::optional<Side> winner = sole_winner(standing);
  if (!winner) return tr("A draw");
  if (standing.stage == Stage::shoot_out) return wins_shoot_out(setup, *winner);

  const bool sudden = standing.stage == Stage::sudden_death;
  if (is_you(setup, *winner)) return sudden ? tr("You win in sudden death") : tr("You win");
  const auto players = players_of(setup, *winner);
  const Message name = name_of(setup, *winner);
  return sudden ? tr_n("{name} wins in sudden death", "{name} win in sudden death", players, name)
                : tr_n("{name} wins", "{name} win", players, name);
}

std::string resignation_words(const Game& game) {
  Standing standing = game.standing();
  standing.stage = Stage::regular;
  // TRANSLATORS: {result} is "Ann wins", or the like.
  return tr("{name} resigned. {result}.", name_of(game.setup, game.resigned.value()),
            result_words(game.setup, standing));
}

std::string running_count_words(const GameSetup& setup, const Match& so_far) {
  std::vector<std::string> counts;
  for (Side side = 0; side < setup.format.sides(); ++side)
    counts.push_back(
        fmt::format("{} {}", printable(tr(name_of(setup, side)), setup.format.sides() > 2 ? 7 : 14),
                    count_of(so_far)[side]));
  return fmt::format("{}", fmt::join(counts, " · "));
}

std::string round_result_words(const GameSetup& setup, const Match& counted) {
  const std::size_t sides = setup.format.sides();
  Scores points = count_of(counted);
  const auto winner = static_cast<Side>(std::ranges::max_element(points) - points.begin());
  std::string result = counted.standing.stage == Stage::shoot_out ? wins_shoot_out(setup, winner)
                                                                  : wins_round(setup, winner);
  if (leaders(points, all_sides(sides)).count() > 1) result = tr("A tie");
  std::ranges::sort(points, std::greater());
  return result + ", " + score_words(points, sides);
}

}  // namespace crokinole
