#include "ai/bot.hpp"

#include <algorithm>
#include <vector>

#include "ai/cast.hpp"
#include "ai/classic.hpp"
#include "ai/reply_search.hpp"
#include "ai/rivals.hpp"
#include "ai/sampler.hpp"
#include "physics/predictor.hpp"

namespace crokinole {

namespace {

/// Of every level's error in direction. With none, bots blast, and sink far more 20s than people.
constexpr double kGrowth = kClubHand.growth;

/// From here the lane passes just clear of a peg, which turns back some shots that would go wide.
/// The evaluator rates it a third of a percent of the round above the middle. At 8 degrees the peg
/// is in the way.
constexpr Radians kPegSpot = to_radians(6.5);

/// The yardsticks' hand. It has no growth, which `classic` could not allow for.
constexpr Hand kYardstickHand{.angle = 1.9, .speed = 0.095};

// The hands are set so that `arena` measures each level's open-20 rate at 20, 35, 55, 66 and 75%.
// The two lowest count points and look no further, and shoot from the line's middle, as beginners
// do.
constexpr std::array<Bot, 8> kBots{{
    {"novice",
     msgid("a first evening"),
     Method::search,
     {.angle = 3.73, .speed = 0.157, .growth = kGrowth},
     {.simulations = 1500,
      .outlook = Outlook::points,
      .craft = 0,
      .looseness = 4,
      .spot = 0.0,
      .off_line = false}},
    {"casual",
     msgid("a recreational player"),
     Method::search,
     {.angle = 2.45, .speed = 0.113, .growth = kGrowth},
     {.simulations = 3000,
      .outlook = Outlook::points,
      .craft = 0.15,
      .looseness = 3,
      .spot = to_radians(2),
      .off_line = false}},
    {"club",
     msgid("the average competitor"),
     Method::search,
     kClubHand,
     {.simulations = 5000, .craft = 0.25, .looseness = 2, .spot = to_radians(-45)}},
    {"expert",
     msgid("the top of the tour"),
     Method::search,
     {.angle = 1.46, .speed = 0.08, .growth = kGrowth},
     {.simulations = 15000, .spot = to_radians(45)}},
    {"champion",
     msgid("the best season on record"),
     Method::search,
     {.angle = 1.26, .speed = 0.072, .growth = kGrowth},
     {.spot = kPegSpot}},
    {"classic", {}, Method::classic, kYardstickHand, {4000}},
    {"greedy", {}, Method::search, kYardstickHand, {.outlook = Outlook::points}},
    {"random", {}, Method::random, kYardstickHand, {}},
}};

Decision choose_at_random(const FreeArc& arc, Seed seed) {
  Random random(seed, 0, Purpose::sampling);
  return {.ranked = {{.shot = sample_wild(arc, random).shot}}, .sampled = 1};
}

}  // namespace

std::span<const Bot> all_bots() {
  static const std::vector<Bot> all = [] {
    std::vector bots(kBots.begin(), kBots.end());
    for (const Rival& rival : rivals()) bots.push_back(rival.bot());
    return bots;
  }();
  return all;
}

std::optional<Bot> find_bot(std::string_view name) {
  const std::span<const Bot> bots = all_bots();
  const auto found = std::ranges::find(bots, name, &Bot::name);
  return found == bots.end() ? std::nullopt : std::optional(*found);
}

const Bot& level_like(const Hand& hand) {
  const Probability rate = rough_twenty_rate(hand, {});
  return *std::ranges::min_element(levels(), {}, [&](const Bot& level) {
    return std::abs(rough_twenty_rate(level.hand, {}) - rate);
  });
}

Choosing choosing_of(const Bot& bot) {
  // The networks know only searchers, so the others pass for the weakest.
  return (bot.method == Method::search ? bot : levels().front()).thinking.choosing();
}

Decision decide(const Bot& bot, const Situation& given, Seed seed, const std::stop_token& stop) {
  Situation situation = given;
  for (Player player = 0; player < kMaxPlayers; ++player) {
    if (!given.choosing[player] && given.hands[player] == given.hand())
      situation.choosing[player] = choosing_of(bot);
  }
  const FreeArc arc(situation.position);
  if (arc.blocked()) return {};
  if (bot.method == Method::random) return choose_at_random(arc, seed);
  if (bot.method == Method::classic)
    return choose_classic(situation, bot.thinking.simulations, seed);

  Decision decision =
      search(situation, bot.thinking, fitted_network(situation.position.mode), seed, stop);
  const bool shoot_out = situation.game && situation.game->standing.stage == Stage::shoot_out;
  if (bot.thinking.outlook == Outlook::winning && bot.thinking.depth > 1 &&
      situation.position.shots_left() == 2 && !shoot_out) {
    check_against_replies(situation, decision, seed, stop);
  }
  if (bot.thinking.outlook == Outlook::points && is_opponent(bot)) {
    // An opponent's value is a chance of winning, even where it chose by points.
    constexpr int kTrials = 400;
    constexpr int kOtherTrials = 64;
    for (Appraisal& finalist : decision.ranked) {
      const int trials = &finalist == &decision.ranked.front() ? kTrials : kOtherTrials;
      const ShotKind kind = finalist.kind;
      finalist = judge_shot(situation, finalist.shot, trials, seed);
      finalist.kind = kind;
      decision.simulations += trials;
    }
  }
  return decision;
}

Probability open_twenty_rate(const Hand& hand, const Material& material, int trials) {
  const Position position = opening_position(Mode::singles);
  const FreeArc arc(position);
  const Shot shot = straight_twenty(start_at(Seat::south, 0), material);
  Random random(0);
  const auto sunk = std::ranges::count_if(even_slips(trials, random), [&](const Slip& slip) {
    return predict({}, executed_shot(shot, hand, slip, arc), material).back().ending ==
           Ending::hole;
  });
  return static_cast<double>(sunk) / trials;
}

}  // namespace crokinole
