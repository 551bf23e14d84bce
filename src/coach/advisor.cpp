#include "src/coach/advisor.hpp"

#include <fmt/format.h>

#include "ai/effort.hpp"
#include "ai/exposure.hpp"
#include "ai/strategist.hpp"
#include "physics/predictor.hpp"
#include "physics/table.hpp"
#include "src/coach/drill_judge.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

std::string what_it_hits(const Position& before, const Ruling& ruling, const Feats& feats) {
  if (!before.must_hit()) return feats.has(Feat::hanger_sunk) ? "knocks your hanger in" : "";
  std::string words = "nudges their disc";
  if (feats.has(Feat::takeout)) words = "takes it out";
  if (feats.has(Feat::double_takeout))
    words = fmt::format("takes out {}",
                        ruling.takeouts_by(before.side()) == 2 ? "two" : "three or more");
  if (feats.has(Feat::combination)) words += " through your own disc";
  if (feats.has(Feat::carom)) words += " off a peg";
  return words;
}

std::string where_it_ends(const Position& before, const Ruling& ruling, const Feats& feats) {
  const RuledDisc& shooter = ruling.discs.back();
  const Position& next = ruling.next;
  if (feats.has(Feat::ricochet_twenty)) return "ricochets into the hole";
  if (feats.has(Feat::follow_through_twenty)) return "follows through into the hole";
  if (shooter.fate == Fate::twenty) return "goes for the 20";
  if (feats.has(Feat::twenty) && !feats.has(Feat::hanger_sunk)) return "sinks your other disc";
  if (shooter.fate != Fate::board) return "rolls off the board";
  if (!next.round_over() && exposure(next.discs, next.discs.size() - 1, next.seat()) < kHidden)
    return "hides where they have no clear lane";
  const std::string_view verb =
      feats.has(Feat::stick) ? "sticks in" : (before.must_hit() ? "rolls to" : "stops in");
  return fmt::format("{} the {}", verb, shooter.points());
}

/// What the next player can then do, by a short search of their own.
std::string what_it_leaves(const Situation& situation, const Appraisal& appraisal,
                           const Position& next, Seed seed) {
  if (next.round_over()) {
    const Side own = situation.position.side();
    const std::string tie = appraisal.forecast.tie > 0.05
                                ? fmt::format(" and ties it {}", percent(appraisal.forecast.tie))
                                : "";
    return fmt::format("it wins the round {} of the time{}", percent(appraisal.forecast.win[own]),
                       tie);
  }
  if (FreeArc(next).blocked() || next.side() == situation.position.side())
    return "they get no reply";
  Situation reply = situation;
  reply.position = next;
  const Odds odds = search(reply, {.simulations = 3000}, fitted_network(next.mode), seed)
                        .ranked.front()
                        .odds.value_or(Odds{});
  if (!next.must_hit())
    return fmt::format("they then have an open 20, and make it {} of the time",
                       percent(odds.twenty));
  if (odds.foul > 0.15) return fmt::format("they then foul {} of the time", percent(odds.foul));
  if (odds.twenty < 0.005) return "it leaves them no real chance of a 20";
  return fmt::format("they then make a 20 {}{} of the time", odds.twenty < 0.2 ? "only " : "",
                     percent(odds.twenty));
}

}  // namespace

std::string explain(const Situation& situation, const Appraisal& appraisal, Seed seed) {
  const Position& position = situation.position;
  Trace trace;
  const Ruling ruling =
      rule(position, play_on_table(position.discs, appraisal.shot, situation.material, trace));
  const std::string leaves = what_it_leaves(situation, appraisal, ruling.next, seed);
  if (!ruling.valid())
    return fmt::format("Most likely gives up the disc and disturbs nothing of theirs: {}.", leaves);

  const Feats feats = feats_of(position, ruling, trace);
  const std::string hits = what_it_hits(position, ruling, feats);
  return capitalised(fmt::format("{}{}{}: {}.", hits, hits.empty() ? "" : " and ",
                                 where_it_ends(position, ruling, feats), leaves));
}

Advice advise(const Situation& situation, Seed seed, const std::stop_token& stop) {
  constexpr std::size_t kMostSuggestions = 3;
  Advice advice;
  for (const Appraisal& finalist :
       search(situation, {}, fitted_network(situation.position.mode), seed, stop).ranked) {
    if (advice.size() == kMostSuggestions || stop.stop_requested()) break;
    advice.push_back({finalist, explain(situation, finalist, seed)});
  }
  std::ranges::stable_sort(advice, std::greater(),
                           [](const Suggestion& each) { return each.appraisal.value; });
  return advice;
}

Spread spread_of(const Situation& situation, const Shot& shot) {
  constexpr int kTrials = 400;
  const Position& position = situation.position;
  const FreeArc arc(position);
  Random random(0, 0, Purpose::odds);
  // In a tight pack each trial is slow, and fewer must do.
  WorkBudget budget(kTrials);
  int trials = 0;
  Odds sum;
  Spread spread;
  for (const Slip& slip : even_slips(kTrials, random)) {
    Work work = 0;
    const Outcome outcome =
        predict_counting(position.discs, executed_shot(shot, situation.hand(), slip, arc),
                         situation.material, budget.most_for_a_shot(), work);
    const Ruling ruling = rule(position, outcome);
    sum.add(odds_of(ruling, position.side()));
    ++trials;
    budget.spend(work);
    for (DiscIndex disc = 0; disc < outcome.size(); ++disc) {
      if (outcome[disc].in_play)
        spread.rests.push_back({outcome[disc].at, ruling.discs[disc].side});
    }
    if (budget.spent() && trials % 2 == 0) break;
  }
  spread.odds.add(sum, 1.0 / trials);
  return spread;
}

}  // namespace crokinole
