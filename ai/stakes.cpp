#include "ai/stakes.hpp"

#include <algorithm>

namespace crokinole {

Stakes::Stakes(const Situation& situation, Side side) : side_(side), game_(situation.game) {
  if (game_ && game_->format.rounds == 0 && game_->format.target == 0) game_.reset();
  if (!game_ || game_->standing.stage == Stage::shoot_out) return;
  const Prospects& prospects = prospects_.emplace(situation);
  deviation_ = lead_deviation(with_turn_passed(situation.position));
  if (game_->format.sides() == 2 && game_->format.scoring == Scoring::tournament) {
    const Points own = side == 0 ? 1 : 0;
    results_ = {prospects.chance_after(Scores{own, 1 - own}, side),
                prospects.chance_after(Scores{0, 0}, side),
                prospects.chance_after(Scores{1 - own, own}, side)};
  }
}

Probability Stakes::chance(const Forecast& forecast, bool finished) const {
  if (!game_ || !prospects_) return forecast.share(side_);
  if (results_) {
    return forecast.win[side_] * results_->win + forecast.tie * results_->tie +
           forecast.win[1 - side_] * results_->loss;
  }
  if (finished) {
    Scores points{};
    std::ranges::transform(forecast.points, points.begin(),
                           [](double each) { return static_cast<Points>(std::lround(each)); });
    return prospects_->chance_after(points, side_);
  }
  if (game_->standing.stage == Stage::sudden_death)
    return prospects_->chance_in_sudden_death(forecast, side_);
  Probability chance = 0;
  for (const RoundEnding& ending : endings_of(forecast, deviation_, game_->format))
    chance += ending.chance * prospects_->chance_after(ending.award, side_);
  return chance;
}

}  // namespace crokinole
