#include "src/coach/spread.hpp"

#include <utility>

namespace crokinole {

Trials::Trials(const Situation& situation, const Shot& shot)
    : situation_(situation), shot_(shot), arc_(situation.position) {}

bool Trials::run(int most, const Watcher& each) {
  static const std::vector<Slip> kSlips = [] {
    Random random(0, 0, Purpose::odds);
    return even_slips(kCount, random);
  }();
  // They come in pairs, a slip and its opposite.
  const auto finished = [&] {
    return done_ == kSlips.size() || (done_ % 2 == 0 && budget_.spent());
  };
  for (; most > 0 && !finished(); --most, ++done_) {
    Work work = 0;
    const Shot executed = executed_shot(shot_, situation_.hand(), kSlips[done_], arc_);
    const Outcome outcome = predict_counting(situation_.position.discs, executed,
                                             situation_.material, budget_.most_for_a_shot(), work);
    each(executed, outcome, rule(situation_.position, outcome));
    budget_.spend(work);
  }
  return finished();
}

Spreading::Spreading(const Situation& situation, const Shot& shot)
    : trials_(situation, shot),
      evaluator_(situation, fitted_network(situation.position.mode)),
      stakes_(situation, situation.position.side()) {}

std::optional<Spread> Spreading::run(int most) {
  constexpr Millimetres kNearHole = 75;
  const Position& position = trials_.situation().position;
  const auto add = [&](const Shot& /*executed*/, const Outcome& outcome, const Ruling& ruling) {
    const RuledDisc& shooter = ruling.discs.back();
    const Forecast forecast = evaluator_.forecast(ruling.next);
    tally_.add({.trials = 1,
                .chance = stakes_.chance(forecast, ruling.next.round_over()),
                .odds = odds_of(ruling, position.side()),
                .forecast = forecast,
                .stays = shooter.fate == Fate::board ? 1.0 : 0.0});
    ++sums_.results[index_of(result_of(position, ruling))];
    if (shooter.fate == Fate::board && glm::length(shooter.at) < kNearHole) ++sums_.near_hole;
    for (DiscIndex disc = 0; disc < outcome.size(); ++disc) {
      if (outcome[disc].in_play) sums_.rests.push_back({outcome[disc].at, ruling.discs[disc].side});
    }
  };
  if (!trials_.run(most, add)) return std::nullopt;
  Spread spread = sums_;
  spread.appraisal = tally_.appraisal(trials_.shot(), ShotKind::wild);
  for (Probability& result : spread.results) result /= tally_.trials;
  spread.near_hole /= tally_.trials;
  return spread;
}

Spread spread_of(const Situation& situation, const Shot& shot) {
  return Spreading(situation, shot).run(Trials::kCount).value_or(Spread{});
}

Plan Spread::likeliest() const {
  const auto chances = [&](Plan result) {
    return std::pair(broad_chance(results, result), results[index_of(result)]);
  };
  Plan best = Plan::give_up;
  for (std::size_t index = 0; index < results.size(); ++index) {
    if (chances(static_cast<Plan>(index)) > chances(best)) best = static_cast<Plan>(index);
  }
  return best;
}

Plan Spread::plan() const {
  constexpr Probability kFairChance = 0.2;
  for (const Plan bonus : {Plan::twenty, Plan::double_takeout}) {
    if (results[index_of(bonus)] >= kFairChance) return bonus;
  }
  if (likeliest() != Plan::give_up) return likeliest();
  const auto valid = std::max_element(results.begin() + 1, results.end());
  return *valid < kFairChance / 2 ? Plan::give_up : static_cast<Plan>(valid - results.begin());
}

}  // namespace crokinole
