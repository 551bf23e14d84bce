#include "src/coach/spread.hpp"

#include "ai/effort.hpp"
#include "ai/judge.hpp"

namespace crokinole {

void for_each_trial(const Situation& situation, const Shot& shot,
                    const std::function<void(const Shot&, const Outcome&, const Ruling&)>& each) {
  constexpr int kTrials = 400;
  const Position& position = situation.position;
  const FreeArc arc(position);
  Random random(0, 0, Purpose::odds);
  WorkBudget budget(kTrials);
  int trials = 0;
  for (const Slip& slip : even_slips(kTrials, random)) {
    Work work = 0;
    const Shot executed = executed_shot(shot, situation.hand(), slip, arc);
    const Outcome outcome = predict_counting(position.discs, executed, situation.material,
                                             budget.most_for_a_shot(), work);
    each(executed, outcome, rule(position, outcome));
    budget.spend(work);
    if (++trials % 2 == 0 && budget.spent()) break;
  }
}

Spread spread_of(const Situation& situation, const Shot& shot) {
  constexpr Millimetres kNearHole = 75;
  const Position& position = situation.position;
  const Evaluator evaluator(situation, fitted_network(position.mode));
  const Stakes stakes(situation, position.side());
  Tally tally;
  Spread spread;
  for_each_trial(situation, shot, [&](const Shot&, const Outcome& outcome, const Ruling& ruling) {
    const RuledDisc& shooter = ruling.discs.back();
    const Forecast forecast = evaluator.forecast(ruling.next);
    tally.add({.trials = 1,
               .chance = stakes.chance(forecast, ruling.next.round_over()),
               .odds = odds_of(ruling, position.side()),
               .forecast = forecast,
               .stays = shooter.fate == Fate::board ? 1.0 : 0.0});
    ++spread.results[index_of(result_of(position, ruling))];
    if (shooter.fate == Fate::board && glm::length(shooter.at) < kNearHole) ++spread.near_hole;
    for (DiscIndex disc = 0; disc < outcome.size(); ++disc) {
      if (outcome[disc].in_play)
        spread.rests.push_back({outcome[disc].at, ruling.discs[disc].side});
    }
  });
  spread.appraisal = tally.appraisal(shot, ShotKind::wild);
  for (Probability& result : spread.results) result /= tally.trials;
  spread.near_hole /= tally.trials;
  return spread;
}

Plan Spread::likeliest() const {
  return static_cast<Plan>(std::ranges::max_element(results) - results.begin());
}

Plan Spread::plan() const {
  constexpr Probability kFairChance = 0.2;
  for (const Plan bonus : {Plan::twenty, Plan::double_takeout}) {
    if (results[index_of(bonus)] >= kFairChance) return bonus;
  }
  const auto* const valid = std::max_element(results.begin() + 1, results.end());
  return *valid < kFairChance / 2 ? Plan::give_up : static_cast<Plan>(valid - results.begin());
}

}  // namespace crokinole
