#include "src/coach/drill_judge.hpp"

#include "ai/exposure.hpp"
#include "ai/strategist.hpp"
#include "physics/table.hpp"

namespace crokinole {

namespace {

/// The part of a goal that can be judged without the shot's trace.
bool ruling_meets(const Goal& goal, const Position& before, const Ruling& ruling) {
  const RuledDisc& shooter = ruling.discs.back();
  const Position& next = ruling.next;
  if (!ruling.valid() || ((goal.rest || goal.hide) && shooter.fate != Fate::board)) return false;
  if (goal.rest && !goal.rest->holds(shooter.at)) return false;
  if (goal.hide && exposure(next.discs, next.discs.size() - 1, next.seat()) >= kNextToNoLane)
    return false;
  if (goal.lead && lead_of(before.side(), round_points(next), next.lineup().sides) <= 0)
    return false;

  const auto wants = [&](auto... feats) { return (goal.feats.has(feats) || ...); };
  const int takeouts = ruling.takeouts_by(before.side());
  return (takeouts >= 1 || !wants(Feat::takeout, Feat::stick)) &&
         (takeouts >= 2 || !wants(Feat::double_takeout, Feat::triple_takeout)) &&
         (ruling.twenties_for(before.side()) > 0 ||
          !wants(Feat::twenty, Feat::ricochet_twenty, Feat::follow_through_twenty,
                 Feat::hanger_sunk));
}

}  // namespace

bool goal_met(const Goal& goal, const Position& before, const Ruling& ruling, const Trace& trace) {
  return ruling_meets(goal, before, ruling) && feats_of(before, ruling, trace).has_all(goal.feats);
}

Appraisal solve_drill(const Drill& drill, const Hand& hand, const Material& material,
                      const std::stop_token& stop) {
  constexpr Thinking kThinking{.simulations = 16000};
  const Situation situation{
      .position = drill.position, .hands = {hand, hand, hand, hand}, .material = material};
  // The predictor rules out most shots; only the rest are played on the table, for their traces.
  const Objective objective = [&](const Shot& shot, const Ruling& predicted) {
    if (!ruling_meets(drill.goal, drill.position, predicted)) return false;
    Trace trace;
    const Ruling ruling =
        rule(drill.position, play_on_table(drill.position.discs, shot, situation.material, trace));
    return goal_met(drill.goal, drill.position, ruling, trace);
  };
  return search(situation, kThinking, fitted_network(drill.position.mode), 1, stop, objective)
      .ranked.front();
}

}  // namespace crokinole
