#include "src/coach/advisor.hpp"

#include <fmt/format.h>

#include "ai/exposure.hpp"
#include "ai/strategist.hpp"
#include "game/score_card.hpp"
#include "physics/table.hpp"
#include "src/coach/drill_judge.hpp"
#include "src/coach/spread.hpp"
#include "src/words/game_words.hpp"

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

std::string reason_for(const Spread& spread, const Position& position, Probability hidden) {
  // Those of one takeout follow "takes a disc out and".
  constexpr PerPlan<std::string_view> kResults{"is a foul",
                                               "makes a 20",
                                               "takes out two",
                                               "stays put",
                                               "rolls nearer the hole",
                                               "rolls away from the hole",
                                               "goes off too",
                                               "moves their disc but leaves it on",
                                               "is valid but stays out of the hole"};
  constexpr Probability kWorthSaying = 0.03;
  const Plan likeliest = spread.likeliest();
  const auto chance = [&](Plan plan) { return spread.results[index_of(plan)]; };
  if (spread.plan() == Plan::give_up)
    return fmt::format("It is a foul ({}) on purpose, for when a hit could do more harm than good.",
                       percent(chance(Plan::give_up)));
  const bool divided =
      chance(likeliest) < 0.5 && broad_chance(spread.results, likeliest) > chance(likeliest) + 0.1;
  std::string words = is_takeout(likeliest) && likeliest != Plan::double_takeout
                          ? "Most often it takes a disc out and"
                          : "Most often it";
  if (divided)
    words = fmt::format("It takes a disc out {} of the time, and most often",
                        percent(spread.odds().takeout));
  words += fmt::format(" {} ({}).", kResults[index_of(likeliest)], percent(chance(likeliest)));
  const auto add = [&](std::string_view what, Probability share) {
    if (share >= kWorthSaying) words += fmt::format(" {} {} of the time.", what, percent(share));
    return share >= kWorthSaying;
  };
  const bool twenty = likeliest != Plan::twenty && add("The 20 comes", chance(Plan::twenty));
  if (likeliest != Plan::double_takeout && (!twenty || spread.plan() == Plan::double_takeout))
    add("The double comes", chance(Plan::double_takeout));
  if (likeliest == Plan::give_up && spread.plan() > Plan::double_takeout)
    add("It works", chance(spread.plan()));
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
  if (FreeArc(next).blocked() || next.side() == position.side()) return "They get no reply.";
  const Odds odds = search(reply, {.simulations = 3000}, fitted_network(next.mode), seed)
                        .ranked.front()
                        .odds.value_or(Odds{});
  if (!next.must_hit()) return fmt::format("They then have an open 20 ({}).", percent(odds.twenty));
  if (odds.foul > 0.15) return fmt::format("They then foul {} of the time.", percent(odds.foul));
  if (odds.twenty < 0.005) return "That leaves them no real chance of a 20.";
  return fmt::format("Their chance of a 20 is then {}{}.", odds.twenty < 0.2 ? "only " : "",
                     percent(odds.twenty));
}

}  // namespace

Suggestion explain(const Situation& situation, const Shot& shot, Seed seed) {
  const Position& position = situation.position;
  const Spread spread = spread_of(situation, shot);
  const Plan likeliest = spread.likeliest();
  std::vector<Trial> likely;
  int hidden = 0;
  int trials = 0;
  Trials(situation, shot)
      .run(Trials::kCount, [&](const Shot& executed, const Outcome&, const Ruling& ruling) {
        const Position& next = ruling.next;
        ++trials;
        hidden += int{ruling.discs.back().fate == Fate::board &&
                      exposure(next.discs, next.discs.size() - 1, next.seat()) < kHidden};
        if (result_of(position, ruling) == likeliest)
          likely.push_back({executed, ruling.discs.back().at, next.must_hit()});
      });
  const Shot typical = most_typical(situation, likeliest, likely);
  return {spread.appraisal,
          spread.plan(),
          {likeliest, spread.results[index_of(likeliest)], typical},
          reason_for(spread, position, rate(hidden, trials)),
          sequel_to(situation, spread.appraisal, typical, seed)};
}

Advice advise(const Situation& situation, Seed seed, const std::stop_token& stop, double effort) {
  constexpr std::size_t kMostSuggestions = 4;
  /// For each plan. Its trials need no evaluator, so they are cheap.
  constexpr int kPlanSimulations = 4000;
  const Position& position = situation.position;
  const Network& network = fitted_network(position.mode);
  PerPlan<std::optional<Appraisal>> best;
  const auto seek = [&](int simulations, const Objective& objective) {
    const Thinking thinking{.simulations = static_cast<int>(effort * simulations)};
    for (const Appraisal& finalist :
         search(situation, thinking, network, seed, stop, objective).ranked) {
      const Spread spread = spread_of(situation, finalist.shot);
      // Giving up the disc is advice only where nothing is better.
      std::optional<Appraisal>& kept = best[index_of(spread.plan())];
      if ((!objective || spread.plan() != Plan::give_up) &&
          (!kept || spread.appraisal.value > kept->value))
        kept = spread.appraisal;
    }
  };
  seek(Thinking().simulations, {});
  for (const Plan plan : plans_to_seek(position)) {
    if (!stop.stop_requested())
      seek(kPlanSimulations,
           [&](const Shot&, const Ruling& ruling) { return result_of(position, ruling) == plan; });
  }

  // Where the game is decided either way, the round still counts, and then the points.
  const Side own = position.side();
  const auto worth = [&](const std::optional<Appraisal>& each) {
    return each ? each->value + 1e-3 * each->forecast.share(own) +
                      1e-6 * each->forecast.lead(own, position.lineup().sides)
                : -1;
  };
  std::ranges::stable_sort(best, std::greater(), worth);
  Advice advice;
  for (const std::optional<Appraisal>& each : std::span(best).first(kMostSuggestions)) {
    if (each && !stop.stop_requested()) advice.push_back(explain(situation, each->shot, seed));
  }
  return advice;
}

}  // namespace crokinole
