#include "src/coach/advisor.hpp"

#include "ai/exposure.hpp"
#include "ai/strategist.hpp"
#include "game/score_card.hpp"
#include "physics/table.hpp"
#include "src/coach/drill_judge.hpp"
#include "src/coach/spread.hpp"

namespace crokinole {

namespace {

/// The plans that are searched for by themselves, in case the best shot's search passed them by.
std::vector<Plan> plans_to_seek(const Position& position) {
  if (!position.must_hit()) return {Plan::twenty, Plan::middle};
  std::vector<Plan> plans{Plan::twenty, Plan::stick, Plan::roll_in, Plan::roll_away, Plan::peel};
  const auto theirs = std::ranges::count_if(
      position.discs, [&](const Disc& disc) { return disc.side != position.side(); });
  if (theirs > 1) plans.push_back(Plan::double_takeout);
  return plans;
}

struct Trial {
  Shot executed;
  Vec2 rest;
  bool leaves_a_target;
  bool takes_out;
};

/// Of trials with one result, the one nearest their middle that the real table bears out.
Shot most_typical(const Situation& situation, Plan result, std::vector<Trial> trials) {
  const auto targets = std::ranges::count(trials, true, &Trial::leaves_a_target);
  const bool usually = 2 * targets > std::ssize(trials);
  std::erase_if(trials, [&](const Trial& trial) { return trial.leaves_a_target != usually; });
  Vec2 middle(0, 0);
  for (const Trial& trial : trials) middle += trial.rest / static_cast<double>(trials.size());
  std::ranges::stable_sort(trials, {},
                           [&](const Trial& trial) { return glm::distance(trial.rest, middle); });
  // The two simulators seldom disagree, except in packs, where the table is slow.
  constexpr std::size_t kMostTried = 4;
  const Position& position = situation.position;
  for (const Trial& trial : std::span(trials).first(std::min(trials.size(), kMostTried))) {
    const Ruling ruling =
        rule(position, play_on_table(position.discs, trial.executed, situation.material));
    if (result_of(position, ruling) == result && ruling.next.must_hit() == usually)
      return trial.executed;
  }
  return trials.front().executed;
}

bool meets_own_disc_first(const Situation& situation, const Shot& shot) {
  const Position& position = situation.position;
  Trace trace;
  play_on_table(position.discs, shot, situation.material, trace);
  const auto hit = std::ranges::find(trace.events, EventKind::disc_hit, &TraceEvent::kind);
  // The shooter comes after the position's discs.
  return hit != trace.events.end() &&
         position.discs[std::min<DiscIndex>(hit->disc, hit->other)].side == position.side();
}

/// By a short search of the next player's own.
Sequel sequel_to(const Situation& situation, const Appraisal& appraisal, const Shot& typical,
                 Seed seed) {
  const Position& position = situation.position;
  Situation reply = situation;
  reply.position = rule(position, play_on_table(position.discs, typical, situation.material)).next;
  if (situation.game)
    reply.position =
        position_to_count(situation.game->format, situation.game->standing, reply.position);
  const Position& next = reply.position;
  if (next.round_over()) return {Sequel::Kind::round_ends, appraisal.forecast.win[position.side()]};
  if (FreeArc(next).blocked() || next.side() == position.side()) return {};
  const Odds odds = search(reply, {.simulations = 3000}, fitted_network(next.mode), seed)
                        .ranked.front()
                        .odds.value_or(Odds{});
  return {.kind = next.must_hit() ? Sequel::Kind::hit : Sequel::Kind::open_twenty, .reply = odds};
}

/// Best first. Where something is as good as decided, the order is that of the figure that is
/// shown, among the shots that give up nothing to speak of in what is decided.
void rank(std::vector<Spread>& spreads, Side side) {
  constexpr Probability kNothingToSpeakOf = 0.015;
  std::ranges::stable_sort(spreads, std::greater(), &Spread::merit);
  const Appraisal best = spreads.front().appraisal;
  if (best.measure == Measure::game) return;
  const auto others =
      std::stable_partition(spreads.begin(), spreads.end(), [&](const Spread& spread) {
        return spread.appraisal.value > best.value - kNothingToSpeakOf &&
               spread.appraisal.forecast.share(side) >
                   best.forecast.share(side) - kNothingToSpeakOf;
      });
  std::ranges::stable_sort(spreads.begin(), others, std::greater(),
                           [](const Spread& spread) { return spread.appraisal.figure; });
}

}  // namespace

Suggestion explain(const Situation& situation, const Shot& shot, Seed seed) {
  const Position& position = situation.position;
  const Spread spread = spread_of(situation, shot);
  const Plan likeliest = spread.likeliest();
  std::vector<Trial> alike;
  int hidden = 0;
  int trials = 0;
  Trials(situation, shot)
      .run(Trials::kCount, [&](const Shot& executed, const Outcome&, const Ruling& ruling) {
        const Position& next = ruling.next;
        ++trials;
        hidden += int{ruling.discs.back().fate == Fate::board &&
                      exposure(next.discs, next.discs.size() - 1, next.seat()) < kNextToNoLane};
        if (result_of(position, ruling) == likeliest)
          alike.push_back({executed, ruling.discs.back().at, next.must_hit(),
                           ruling.takeouts_by(position.side()) > 0});
      });
  // A 20 may come with a takeout or without.
  const bool takes_out = spread.odds().takeout > std::min(0.5, spread.results[index_of(likeliest)]);
  if (std::ranges::count(alike, takes_out, &Trial::takes_out) > 0)
    std::erase_if(alike, [&](const Trial& trial) { return trial.takes_out != takes_out; });
  const Shot typical = most_typical(situation, likeliest, alike);
  const Likely likely{likeliest, spread.results[index_of(likeliest)], typical,
                      meets_own_disc_first(situation, typical)};
  return {spread.appraisal,
          spread.plan(),
          likely,
          {spread.results, position.shots_left() > 1 ? rate(hidden, trials) : 0},
          sequel_to(situation, spread.appraisal, typical, seed)};
}

Advice advise(const Situation& situation, Seed seed, const std::stop_token& stop, double effort) {
  constexpr std::size_t kMostSuggestions = 4;
  /// For each plan. Its trials need no evaluator, so they are cheap.
  constexpr int kPlanSimulations = 3000;
  const Position& position = situation.position;
  const Network& network = fitted_network(position.mode);
  std::vector<Spread> found;
  const auto seek = [&](int simulations, const Objective& objective) {
    const Thinking thinking{.simulations = static_cast<int>(effort * simulations)};
    for (const Appraisal& finalist :
         search(situation, thinking, network, seed, stop, objective).ranked) {
      Spread spread = spread_of(situation, finalist.shot);
      // Giving up the disc is advice only where nothing is better.
      if (!objective || spread.plan() != Plan::give_up) found.push_back(std::move(spread));
    }
  };
  seek(kCoachSimulations, {});
  for (const Plan plan : plans_to_seek(position)) {
    if (!stop.stop_requested())
      seek(kPlanSimulations,
           [&](const Shot&, const Ruling& ruling) { return result_of(position, ruling) == plan; });
  }

  rank(found, position.side());
  Advice advice;
  for (const Spread& each : found) {
    const bool told = std::ranges::count(advice, each.plan(), &Suggestion::plan) > 0;
    if (!told && advice.size() < kMostSuggestions && !stop.stop_requested())
      advice.push_back(explain(situation, each.appraisal.shot, seed));
  }
  return advice;
}

}  // namespace crokinole
