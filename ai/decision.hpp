#pragma once

#include <vector>

#include "ai/candidate.hpp"
#include "ai/forecast.hpp"
#include "physics/predictor.hpp"
#include "rules/referee.hpp"

namespace crokinole {

struct Odds {
  /// Of at least one 20 for the shooter's side.
  Probability twenty = 0;
  /// Of at least one opposing disc knocked out of play.
  Probability takeout = 0;
  Probability foul = 0;

  void add(const Odds& other, double weight = 1) {
    twenty += weight * other.twenty;
    takeout += weight * other.takeout;
    foul += weight * other.foul;
  }
};

/// One shot's result for `side`, as odds of 0 or 1.
inline Odds odds_of(const Ruling& ruling, Side side) {
  return {static_cast<double>(ruling.twenties_for(side) > 0),
          static_cast<double>(ruling.takeouts_by(side) > 0), static_cast<double>(!ruling.valid())};
}

/// What shots are compared by: a chance of the game or of the round, or the round's final margin.
enum class Measure : std::uint8_t { game, round, margin };

/// A shot and what a bot makes of it.
struct Appraisal {
  Shot shot;
  ShotKind kind = ShotKind::wild;
  /// A chance of winning for the levels; points for `classic` and `greedy`.
  double value = 0;
  /// From trials with the hand, for the bots that run any.
  std::optional<Odds> odds;
  Forecast forecast;
  /// With the odds: the chance that the shooter stays on the board.
  Probability stays = 0;
  /// What tells shots apart here, and this one's figure by it: a chance, or a lead in points.
  Measure measure = Measure::round;
  double figure = 0;
};

struct SampledPath {
  Vec2 start;
  Vec2 end;
  /// On the bot's own scale. An obstructed path has none.
  std::optional<double> value;
};

struct PredictedRest {
  DiscIndex disc;
  Vec2 at;
};

struct Decision {
  /// Best first. Empty only if the whole arc is blocked, when the disc is forfeited.
  std::vector<Appraisal> ranked;
  int sampled = 0;
  int obstructed = 0;
  int simulations = 0;
  /// For display: the samples, and where the best shot should leave the discs that it moves.
  std::vector<SampledPath> paths;
  std::vector<PredictedRest> rests;
  /// What the trials of the search cost the predictor.
  Work work = 0;

  [[nodiscard]] std::optional<Shot> shot() const {
    return ranked.empty() ? std::nullopt : std::optional(ranked.front().shot);
  }
};

}  // namespace crokinole
