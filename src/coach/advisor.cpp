#include "src/coach/advisor.hpp"

#include <fmt/format.h>

#include "ai/exposure.hpp"
#include "ai/strategist.hpp"
#include "game/score_card.hpp"
#include "physics/table.hpp"
#include "src/coach/drill_judge.hpp"
#include "src/coach/spread.hpp"
#include "src/coach/words/game_words.hpp"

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

/// What most often happens, in step with the odds that stand beside it.
std::string likely_words(const Likely& likely, Probability takeout) {
  // Those of one takeout follow "takes a disc out and".
  constexpr PerPlan<std::string_view> kResults{"is a foul",
                                               "makes a 20",
                                               "takes out two",
                                               "stays put",
                                               "rolls nearer the hole",
                                               "rolls away from the hole",
                                               "goes off too",
                                               "moves the target but leaves it on",
                                               "is valid but stays out of the hole"};
  constexpr std::array<std::string_view, 3> kStaysOn{"stops near its place",
                                                     "stops nearer the hole", "stops further out"};
  const bool single = is_takeout(likely.result) && likely.result != Plan::double_takeout;
  // Where another disc does the hitting, the shooter never gets to the target's place.
  const bool apart = likely.through_own && single && likely.result != Plan::peel;
  const std::string result =
      fmt::format("{} ({})",
                  apart ? kStaysOn[index_of(likely.result) - index_of(Plan::stick)]
                        : kResults[index_of(likely.result)],
                  percent(likely.chance));
  const bool divided = (is_takeout(likely.result) || likely.result == Plan::twenty) &&
                       likely.chance < 0.5 && takeout > likely.chance + 0.02;
  if (divided)
    return fmt::format("It takes a disc out {} of the time, and typically {}.", percent(takeout),
                       result);
  return fmt::format("Most often it {}{}.", single ? "takes a disc out and " : "", result);
}

std::string reason_for(const Spread& spread, const Likely& likely, const Position& position,
                       Probability hidden) {
  constexpr Probability kWorthSaying = 0.03;
  const Plan likeliest = likely.result;
  const auto chance = [&](Plan plan) { return spread.results[index_of(plan)]; };
  if (spread.plan() == Plan::give_up)
    return fmt::format("It is a foul ({}) on purpose, for when a hit could do more harm than good.",
                       percent(chance(Plan::give_up)));
  std::string words = likely_words(likely, spread.odds().takeout);
  const auto add = [&](std::string_view what, Probability share) {
    if (share >= kWorthSaying) words += fmt::format(" {} {} of the time.", what, percent(share));
    return share >= kWorthSaying;
  };
  const bool twenty = likeliest != Plan::twenty && add("The 20 comes", chance(Plan::twenty));
  if (likeliest != Plan::double_takeout && (!twenty || spread.plan() == Plan::double_takeout))
    add("The double comes", chance(Plan::double_takeout));
  if (likeliest == Plan::give_up && spread.plan() > Plan::double_takeout)
    add("It works", is_takeout(spread.plan()) ? spread.odds().takeout : chance(spread.plan()));
  if (hidden > 0.3 && position.shots_left() > 1 && !twenty) add("It hides", hidden);
  return words;
}

/// By a short search of the next player's own.
std::string sequel_to(const Situation& situation, const Appraisal& appraisal, const Shot& typical,
                      Seed seed) {
  const Position& position = situation.position;
  Situation reply = situation;
  reply.position = rule(position, play_on_table(position.discs, typical, situation.material)).next;
  if (situation.game)
    reply.position =
        position_to_count(situation.game->format, situation.game->standing, reply.position);
  const Position& next = reply.position;
  if (next.round_over()) {
    const Forecast& forecast = appraisal.forecast;
    return fmt::format(
        "In all it wins the round {} of the time{}.", percent(forecast.win[position.side()]),
        forecast.tie > 0.05 ? fmt::format(", and ties it {}", percent(forecast.tie)) : "");
  }
  if (FreeArc(next).blocked() || next.side() == position.side()) return "There is no reply.";
  const Odds odds = search(reply, {.simulations = 3000}, fitted_network(next.mode), seed)
                        .ranked.front()
                        .odds.value_or(Odds{});
  if (!next.must_hit()) return fmt::format("The reply is an open 20 ({}).", percent(odds.twenty));
  if (odds.foul > 0.15)
    return fmt::format("The reply is a foul {} of the time.", percent(odds.foul));
  if (odds.twenty < 0.005) return "The reply has no real chance of a 20.";
  return fmt::format("The reply's chance of a 20 is {}{}.", odds.twenty < 0.2 ? "only " : "",
                     percent(odds.twenty));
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

std::string Suggestion::title(std::string_view whose) const {
  if (likely.through_own && plan != Plan::give_up) return fmt::format("Through {} own disc", whose);
  return std::string(kPlanTitles[index_of(plan)]);
}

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
                      exposure(next.discs, next.discs.size() - 1, next.seat()) < kHidden};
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
  return {spread.appraisal, spread.plan(), likely,
          reason_for(spread, likely, position, rate(hidden, trials)),
          sequel_to(situation, spread.appraisal, typical, seed)};
}

Advice advise(const Situation& situation, Seed seed, const std::stop_token& stop, double effort) {
  constexpr std::size_t kMostSuggestions = 4;
  /// For each plan. Its trials need no evaluator, so they are cheap.
  constexpr int kPlanSimulations = 4000;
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
  seek(Thinking().simulations, {});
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
