#include "src/coach/spread.hpp"

#include <algorithm>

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
      yardstick_(situation, evaluator_) {}

std::optional<Spread> Spreading::run(int most) {
  constexpr Millimetres kNearHole = 75;
  const Position& position = trials_.situation().position;
  const auto add = [&](const Shot& /*executed*/, const Outcome& outcome, const Ruling& ruling) {
    const RuledDisc& shooter = ruling.discs.back();
    const Forecast forecast = evaluator_.forecast_after(ruling);
    const auto [chance, merit] = yardstick_.read(forecast, ruling.next.round_over());
    tally_.add({.trials = 1,
                .merit = merit,
                .chance = chance,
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
  spread.appraisal =
      tally_.appraisal(trials_.shot(), ShotKind::wild, position, yardstick_.measure());
  spread.merit = tally_.mean_merit();
  for (Probability& result : spread.results) result /= tally_.trials;
  spread.near_hole /= tally_.trials;
  return spread;
}

Spread spread_of(const Situation& situation, const Shot& shot) {
  return Spreading(situation, shot).run(Trials::kCount).value_or(Spread{});
}

Plan Spread::likeliest() const {
  const auto chance = [&](Plan result) { return results[index_of(result)]; };
  const auto commonest = [&](std::initializer_list<Plan> among) {
    return std::max(among, [&](Plan a, Plan b) { return chance(a) < chance(b); });
  };
  const Probability takeout = odds().takeout;
  const Plan otherwise = commonest({Plan::give_up, Plan::twenty, Plan::bump, Plan::middle});
  if (chance(otherwise) > std::min(takeout, 0.5)) return otherwise;

  const Probability stays = chance(Plan::stick) + chance(Plan::roll_in) + chance(Plan::roll_away);
  const Probability with_twenty =
      takeout - stays - chance(Plan::peel) - chance(Plan::double_takeout);
  const Plan gone = commonest({Plan::double_takeout, Plan::peel});
  if (with_twenty > std::max(stays, chance(gone))) return Plan::twenty;
  return chance(gone) > stays ? gone : commonest({Plan::stick, Plan::roll_in, Plan::roll_away});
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
