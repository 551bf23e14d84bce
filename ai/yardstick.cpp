#include "ai/yardstick.hpp"

#include <algorithm>
#include <span>

namespace crokinole {

namespace {

/// A game is as good as decided when a sound shot leaves less than this chance of it, or a lost
/// disc leaves the others less.
constexpr Probability kDecidedGame = 0.03;
/// The same for a round. It is less, as a wider margin can be bought with the chance of winning.
constexpr Probability kDecidedRound = 0.015;
/// What is as good as decided still counts this many times over, so that a shot which would save it
/// after all, or throw it away, is not overlooked.
constexpr double kStillCounts = 10;

/// How much of the game hangs on the round: a clear win of it, less a clear loss.
Probability swing_of(const Stakes& stakes, const Forecast& forecast, Side side, std::size_t sides) {
  constexpr Points kClearMargin = 50;
  const auto chance_if = [&](bool won) {
    Scores points{};
    for (Side each = 0; each < sides; ++each) {
      points[each] =
          static_cast<Points>(std::ranges::min(std::span(forecast.points).first(sides))) +
          ((each == side) == won ? kClearMargin : 0);
    }
    return stakes.chance(certain_forecast(points, sides), true);
  };
  return chance_if(true) - chance_if(false);
}

}  // namespace

Yardstick::Yardstick(const Situation& situation, const Evaluator& evaluator)
    : side_(situation.position.side()),
      sides_(situation.position.lineup().sides),
      stakes_(situation, side_) {
  const Position lost = rule_forfeit(situation.position).next;
  const Forecast sound = evaluator.forecast(situation.position);
  const Forecast wasted = evaluator.forecast(lost);
  const auto open = [](Probability at_best, Probability at_worst, Probability decided) {
    return at_best >= decided && at_worst <= 1 - decided;
  };
  const Probability swing = stakes_.for_game() ? swing_of(stakes_, sound, side_, sides_) : 0;
  if (stakes_.for_game() &&
      open(stakes_.chance(sound, false), stakes_.chance(wasted, lost.round_over()), kDecidedGame)) {
    measure_ = Measure::game;
    per_game_ = 1 / std::max(swing, kDecidedGame);
    per_round_ = 1e-3;
  } else if (open(sound.share(side_), wasted.share(side_), kDecidedRound)) {
    per_round_ = 1 / (1 + kStillCounts * swing);
    per_game_ = stakes_.for_game() ? kStillCounts * per_round_ : 0;
  } else {
    measure_ = Measure::margin;
    per_game_ = stakes_.for_game() ? kStillCounts : 0;
    per_round_ = kStillCounts;
    per_point_ = merit_of(1, Outlook::winning);
  }
}

Yardstick::Reading Yardstick::read(const Forecast& forecast, bool finished) const {
  const Probability chance = stakes_.chance(forecast, finished);
  return {chance, per_game_ * chance + per_round_ * forecast.share(side_) +
                      per_point_ * forecast.lead(side_, sides_)};
}

}  // namespace crokinole
